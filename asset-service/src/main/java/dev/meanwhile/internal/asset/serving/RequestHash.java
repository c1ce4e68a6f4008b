package dev.meanwhile.internal.asset.serving;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.web.BodyFilter;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpInputMessage;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.RequestContextHolder;

/** Hashes a sync's body on its way to the parser, which reads to the end to see that nothing follows the JSON. */
@ControllerAdvice
class RequestHash extends BodyFilter {
    private static final String ATTRIBUTE = RequestHash.class.getName();

    RequestHash() {
        super(SyncRequest.class);
    }

    static String of(HttpServletRequest request) {
        return HexFormat.of().formatHex(((MessageDigest) requireNonNull(request.getAttribute(ATTRIBUTE))).digest());
    }

    @Override
    protected InputStream filter(HttpInputMessage message, MethodParameter parameter) throws IOException {
        var body = new DigestInputStream(message.getBody(), Sha256.digest());
        RequestContextHolder.currentRequestAttributes()
                .setAttribute(ATTRIBUTE, body.getMessageDigest(), RequestAttributes.SCOPE_REQUEST);
        return body;
    }
}
