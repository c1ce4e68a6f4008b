package dev.meanwhile.internal.platform.calls;

import org.slf4j.MDC;
import tools.jackson.core.JacksonException;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.web.RequestIds;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Map;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import tools.jackson.databind.DeserializationFeature;

/** Calls other services. Their refusal is thrown as the same {@link Problem}; their failure or silence, as a 503. */
@Component
public class Neighbours {

    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(2);
    private static final Duration ANSWER_TIMEOUT = Duration.ofSeconds(10);

    private final ServiceUrls urls;
    private final ServiceTokens tokens;
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(CONNECT_TIMEOUT)
            .build();

    Neighbours(ServiceUrls urls, ServiceTokens tokens) {
        this.urls = urls;
        this.tokens = tokens;
    }

    public <T> T get(Service service, String pathAndQuery, Class<T> answer) {
        return read(service.id(), getBytes(service, pathAndQuery), answer);
    }

    public byte[] getBytes(Service service, String pathAndQuery) {
        return send(service.id(), HttpRequest.newBuilder(urls.of(service).resolve(pathAndQuery)));
    }

    public <T> T post(Service service, String path, Object body, Class<T> answer) {
        return read(service.id(), postBytes(service, path, Json.STRICT.writeValueAsBytes(body)), answer);
    }

    public byte[] postBytes(Service service, String path, byte[] json) {
        return postBytes(service.id(), urls.of(service).resolve(path), json);
    }

    /** Calls one particular replica; {@code name} is what a failure calls it. */
    public byte[] postBytes(String name, URI url, byte[] json) {
        return send(
                name,
                HttpRequest.newBuilder(url)
                        .header(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_JSON_VALUE)
                        .POST(HttpRequest.BodyPublishers.ofByteArray(json)));
    }

    private byte[] send(String name, HttpRequest.Builder request) {
        request.header(HttpHeaders.AUTHORIZATION, "Bearer " + tokens.issue())
                .header(RequestIds.HEADER, RequestIds.current())
                .timeout(ANSWER_TIMEOUT);
        String trace = MDC.get(RequestIds.TRACE_PARENT);
        if (trace != null) {
            request.header(RequestIds.TRACE_PARENT, trace);
        }
        HttpResponse<byte[]> response;
        try {
            response = http.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
        } catch (IOException e) {
            throw unavailable(name, "does not answer");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw unavailable(name, "did not answer before this service stopped");
        }
        if (response.statusCode() < 300) {
            return response.body();
        }
        if (!response.headers().allValues(HttpHeaders.CONTENT_TYPE).contains(Problem.MEDIA_TYPE)) {
            throw unavailable(name, "answered " + response.statusCode());
        }
        Problem problem = Problem.fromBody(read(name, response.body(), Map.class));
        throw problem.code().equals("invalid_service_token") ? unavailable(name, "has another secret") : problem;
    }

    /** A newer neighbour may say more than this release understands. */
    private static <T> T read(String name, byte[] json, Class<T> type) {
        try {
            return Json.STRICT
                    .readerFor(type)
                    .without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                    .readValue(json);
        } catch (JacksonException e) {
            throw unavailable(name, "gave an answer that is no " + type.getSimpleName());
        }
    }

    private static Problem unavailable(String name, String why) {
        return Problem.unavailable("service_unavailable", name + " " + why + ". Try again.");
    }
}
