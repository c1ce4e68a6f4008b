package dev.meanwhile.internal.platform.web;

import java.io.IOException;
import java.io.InputStream;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpInputMessage;
import org.springframework.web.bind.annotation.ControllerAdvice;

/** Bounds every {@code @RequestBody}. */
@ControllerAdvice
class JsonBodyLimit extends BodyFilter {

    private final BodySettings limits;

    JsonBodyLimit(BodySettings limits) {
        super(Object.class);
        this.limits = limits;
    }

    @Override
    protected InputStream filter(HttpInputMessage message, MethodParameter parameter) throws IOException {
        long length = message.getHeaders().getContentLength();
        return parameter.hasParameterAnnotation(FileList.class)
                ? new LimitedBody(message.getBody(), length, limits.fileList(), "A list of files")
                : new LimitedBody(message.getBody(), length, limits.json(), "A JSON body");
    }
}
