package dev.meanwhile.internal.platform.web;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Type;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.servlet.mvc.method.annotation.RequestBodyAdviceAdapter;

/** Bounds every {@code @RequestBody}. */
@ControllerAdvice
class JsonBodyLimit extends RequestBodyAdviceAdapter {

    private final BodySettings limits;

    JsonBodyLimit(BodySettings limits) {
        this.limits = limits;
    }

    @Override
    public boolean supports(MethodParameter parameter, Type type, Class<? extends HttpMessageConverter<?>> converter) {
        return true;
    }

    @Override
    public HttpInputMessage beforeBodyRead(
            HttpInputMessage message,
            MethodParameter parameter,
            Type type,
            Class<? extends HttpMessageConverter<?>> converter)
            throws IOException {
        long length = message.getHeaders().getContentLength();
        InputStream body = parameter.hasParameterAnnotation(FileList.class)
                ? new LimitedBody(message.getBody(), length, limits.fileList(), "A list of files")
                : new LimitedBody(message.getBody(), length, limits.json(), "A JSON body");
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
