package dev.meanwhile.internal.platform.calls;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.internal.json.Json;
import java.net.URI;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.core.ParameterizedTypeReference;
import org.springframework.http.HttpHeaders;
import org.springframework.http.ResponseEntity;
import org.springframework.web.service.invoker.HttpExchangeAdapter;
import org.springframework.web.service.invoker.HttpRequestValues;
import org.springframework.web.util.UriBuilderFactory;
import org.springframework.web.util.UriComponentsBuilder;

/**
 * Sends the calls of an {@code @HttpExchange} interface as JSON. Spring's own adapter has one timeout for all of a
 * client's calls, and a call to another replica may only wait as long as that replica's lease lasts.
 */
final class JsonExchangeAdapter implements HttpExchangeAdapter {
    private final ServiceTransport transport;
    private final @Nullable URI base;

    JsonExchangeAdapter(ServiceTransport transport, @Nullable URI base) {
        this.transport = transport;
        this.base = base;
    }

    @Override
    public boolean supportsRequestAttributes() {
        return true;
    }

    @Override
    public void exchange(HttpRequestValues call) {
        send(call);
    }

    @Override
    public HttpHeaders exchangeForHeaders(HttpRequestValues call) {
        return head(send(call)).build().getHeaders();
    }

    @Override
    public <T> T exchangeForBody(HttpRequestValues call, ParameterizedTypeReference<T> type) {
        return body(send(call), type);
    }

    @Override
    public ResponseEntity<Void> exchangeForBodilessEntity(HttpRequestValues call) {
        return head(send(call)).build();
    }

    @Override
    public <T> ResponseEntity<T> exchangeForEntity(HttpRequestValues call, ParameterizedTypeReference<T> type) {
        HttpResponse<byte[]> response = send(call);
        return head(response).body(body(response, type));
    }

    private HttpResponse<byte[]> send(HttpRequestValues call) {
        Object body = call.getBodyValue();
        Duration longest = ServiceClients.ANSWER_TIMEOUT;
        return transport.send(
                requireNonNull(call.getHttpMethod()),
                url(call),
                body == null ? null : Json.STRICT.writeValueAsBytes(body),
                call.getAttributes().get("timeout") instanceof Duration own && own.compareTo(longest) < 0
                        ? own
                        : longest);
    }

    private URI url(HttpRequestValues call) {
        String template = requireNonNull(call.getUriTemplate());
        Map<String, String> variables = call.getUriVariables();
        UriBuilderFactory replica = call.getUriBuilderFactory();
        return replica != null
                ? replica.expand(template, variables)
                : requireNonNull(base)
                        .resolve(UriComponentsBuilder.fromUriString(template).build(variables));
    }

    private static ResponseEntity.BodyBuilder head(HttpResponse<?> response) {
        return ResponseEntity.status(response.statusCode())
                .headers(headers -> headers.putAll(response.headers().map()));
    }

    @SuppressWarnings("unchecked") // T is byte[] there.
    private <T> T body(HttpResponse<byte[]> response, ParameterizedTypeReference<T> type) {
        return type.getType().equals(byte[].class) ? (T) response.body() : transport.read(response, type.getType());
    }
}
