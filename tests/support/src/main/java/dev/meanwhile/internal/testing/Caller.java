package dev.meanwhile.internal.testing;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Calls a service or the gateway, and checks every answer against the OpenAPI files. A body is sent as it is if it is
 * text, bytes or a {@link BodyPublisher}, and as JSON otherwise.
 */
public record Caller(String url, Map<String, String> headers) {

    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    public Caller(String url) {
        this(url, Map.of("Content-Type", "application/json"));
    }

    public Caller with(String header, String value) {
        var more = new HashMap<>(headers);
        more.put(header, value);
        return new Caller(url, more);
    }

    public Caller bearing(String token) {
        return with("Authorization", "Bearer " + token);
    }

    /** With a new idempotency key. */
    public Caller keyed() {
        return with(IdempotencyKey.HEADER, UUID.randomUUID().toString());
    }

    public Answer get(String path) {
        return send("GET", path, null);
    }

    public Answer post(String path, @Nullable Object body) {
        return send("POST", path, body);
    }

    public Answer put(String path, @Nullable Object body) {
        return send("PUT", path, body);
    }

    public Answer delete(String path) {
        return send("DELETE", path, null);
    }

    public Answer send(String method, String path, @Nullable Object body) {
        var request = HttpRequest.newBuilder(URI.create(url + path))
                .method(method, publisher(body))
                .timeout(Duration.ofMinutes(2));
        headers.forEach(request::header);
        var answer = new Answer(HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofByteArray())
                .join());
        ApiDescription.check(answer);
        return answer;
    }

    private static BodyPublisher publisher(@Nullable Object body) {
        if (body == null) {
            return BodyPublishers.noBody();
        }
        if (body instanceof BodyPublisher publisher) {
            return publisher;
        }
        if (body instanceof String text) {
            return BodyPublishers.ofString(text);
        }
        return BodyPublishers.ofByteArray(body instanceof byte[] bytes ? bytes : Json.STRICT.writeValueAsBytes(body));
    }
}
