package dev.meanwhile.internal.platform.web;

import java.io.IOException;
import java.io.InputStream;
import org.springframework.core.MethodParameter;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpInputMessage;
import org.springframework.web.bind.annotation.ControllerAdvice;

/** Bounds every {@code @RequestBody}. It is the first filter, so the others never wait for a player's large body. */
@ControllerAdvice
@Order(Ordered.HIGHEST_PRECEDENCE)
class JsonBodyLimit extends BodyFilter {

    private final BodySettings limits;
    private final JsonSpool spool;

    JsonBodyLimit(BodySettings limits, JsonSpool spool) {
        super(Object.class);
        this.limits = limits;
        this.spool = spool;
    }

    @Override
    protected InputStream filter(HttpInputMessage message, MethodParameter parameter) throws IOException {
        long length = message.getHeaders().getContentLength();
        InputStream body = parameter.hasParameterAnnotation(FileList.class)
                ? new LimitedBody(message.getBody(), length, limits.fileList(), "A list of files")
                : new LimitedBody(message.getBody(), length, limits.json(), "A JSON body");
        return spool.receive(body, length);
    }
}
