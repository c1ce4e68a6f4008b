package dev.meanwhile.internal.platform.outbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.internal.platform.web.BodyFilter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.springframework.core.MethodParameter;
import org.springframework.core.ResolvableType;
import org.springframework.http.HttpInputMessage;
import org.springframework.web.bind.annotation.ControllerAdvice;

/** Lets a route that takes a list of messages take a lone one too. */
@ControllerAdvice
class LoneMessageFilter extends BodyFilter {

    LoneMessageFilter() {
        super(List.class);
    }

    @Override
    protected InputStream filter(HttpInputMessage message, MethodParameter parameter) throws IOException {
        Class<?> element =
                ResolvableType.forMethodParameter(parameter).getGeneric().toClass();
        if (!Message.class.isAssignableFrom(element)) {
            return message.getBody();
        }
        try (InputStream body = message.getBody()) {
            String json = new String(body.readAllBytes(), UTF_8);
            return new ByteArrayInputStream((json.startsWith("{") ? "[" + json + "]" : json).getBytes(UTF_8));
        }
    }
}
