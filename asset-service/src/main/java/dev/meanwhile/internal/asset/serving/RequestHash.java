package dev.meanwhile.internal.asset.serving;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.platform.Sha256;
import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Type;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.HexFormat;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.context.request.RequestAttributes;
import org.springframework.web.context.request.RequestContextHolder;
import org.springframework.web.servlet.mvc.method.annotation.RequestBodyAdviceAdapter;

/** Hashes a sync's body on its way to the parser, which reads to the end to see that nothing follows the JSON. */
@ControllerAdvice
class RequestHash extends RequestBodyAdviceAdapter {
    private static final String ATTRIBUTE = RequestHash.class.getName();

    static String of(HttpServletRequest request) {
        return HexFormat.of().formatHex(((MessageDigest) requireNonNull(request.getAttribute(ATTRIBUTE))).digest());
    }

    @Override
    public boolean supports(MethodParameter parameter, Type type, Class<? extends HttpMessageConverter<?>> converter) {
        return type.equals(SyncRequest.class);
    }

    @Override
    public HttpInputMessage beforeBodyRead(
            HttpInputMessage message,
            MethodParameter parameter,
            Type type,
            Class<? extends HttpMessageConverter<?>> converter)
            throws IOException {
        var body = new DigestInputStream(message.getBody(), Sha256.digest());
        RequestContextHolder.currentRequestAttributes()
                .setAttribute(ATTRIBUTE, body.getMessageDigest(), RequestAttributes.SCOPE_REQUEST);
        return new HttpInputMessage() {
            @Override
            public InputStream getBody() {
                return body;
            }

            @Override
            public HttpHeaders getHeaders() {
                return message.getHeaders();
            }
        };
    }
}
