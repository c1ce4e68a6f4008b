package dev.meanwhile.internal.platform.web;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Type;
import org.springframework.core.MethodParameter;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpInputMessage;
import org.springframework.http.converter.HttpMessageConverter;
import org.springframework.util.ClassUtils;
import org.springframework.web.servlet.mvc.method.annotation.RequestBodyAdviceAdapter;

/** A {@code @ControllerAdvice} that sees the bytes of a {@code @RequestBody} on their way to the parser. */
public abstract class BodyFilter extends RequestBodyAdviceAdapter {
    private final Class<?> bodies;

    /** Filters the bodies of this type and of its subtypes. */
    protected BodyFilter(Class<?> bodies) {
        this.bodies = bodies;
    }

    /** What the parser reads instead of the message's own body. */
    protected abstract InputStream filter(HttpInputMessage message, MethodParameter parameter) throws IOException;

    @Override
    public final boolean supports(
            MethodParameter parameter, Type type, Class<? extends HttpMessageConverter<?>> converter) {
        return ClassUtils.isAssignable(bodies, parameter.getParameterType());
    }

    @Override
    public final HttpInputMessage beforeBodyRead(
            HttpInputMessage message,
            MethodParameter parameter,
            Type type,
            Class<? extends HttpMessageConverter<?>> converter)
            throws IOException {
        InputStream body = filter(message, parameter);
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
