package dev.meanwhile.internal.platform.calls;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.web.RequestIds;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;

/** Calls other services. Their refusal is thrown as the same {@link Problem}; their failure or silence, as a 503. */
@Component
public class Neighbours {

    private static final Logger log = LoggerFactory.getLogger(Neighbours.class);
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(2);
    private static final Duration ANSWER_TIMEOUT = Duration.ofSeconds(10);
    private static final int TRIES = 16;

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
        return send(
                service.id(), HttpRequest.newBuilder(urls.of(service).resolve(pathAndQuery)), ANSWER_TIMEOUT, TRIES);
    }

    public <T> T post(Service service, String path, Object body, Class<T> answer) {
        return read(service.id(), postBytes(service, path, Json.STRICT.writeValueAsBytes(body)), answer);
    }

    /** The receiver may get it twice. */
    public byte[] postBytes(Service service, String path, byte[] json) {
        return send(service.id(), posting(urls.of(service).resolve(path), json), ANSWER_TIMEOUT, TRIES);
    }

    /** Calls one particular replica, once; {@code name} is what a failure calls it. */
    public byte[] postBytes(String name, URI url, byte[] json, Duration patience) {
        return send(name, posting(url, json), Collections.min(List.of(patience, ANSWER_TIMEOUT)), 1);
    }

    private static HttpRequest.Builder posting(URI url, byte[] json) {
        return HttpRequest.newBuilder(url)
                .header(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_JSON_VALUE)
                .POST(HttpRequest.BodyPublishers.ofByteArray(json));
    }

    /** A connection that is kept open may lead to a replica that is stopping. Each try uses up one of those. */
    private HttpResponse<byte[]> exchange(HttpRequest request, int tries) throws IOException, InterruptedException {
        for (int left = tries - 1; left > 0; left--) {
            try {
                HttpResponse<byte[]> response = http.send(request, HttpResponse.BodyHandlers.ofByteArray());
                if (!isTurnedAway(response)) {
                    return response;
                }
            } catch (ConnectException | HttpTimeoutException nobodyThere) {
                throw nobodyThere;
            } catch (IOException closed) {
                log.debug("A connection to {} was closed", request.uri().getAuthority(), closed);
            }
        }
        return http.send(request, HttpResponse.BodyHandlers.ofByteArray());
    }

    /** By a web server that is stopping, and not by the service in it. */
    private static boolean isTurnedAway(HttpResponse<?> response) {
        return response.statusCode() == 503
                && response.headers().allValues(HttpHeaders.CONNECTION).contains("close")
                && !response.headers().allValues(HttpHeaders.CONTENT_TYPE).contains(Problem.MEDIA_TYPE);
    }

    private byte[] send(String name, HttpRequest.Builder request, Duration patience, int tries) {
        request.header(HttpHeaders.AUTHORIZATION, "Bearer " + tokens.issue())
                .header(RequestIds.HEADER, RequestIds.current())
                .timeout(patience);
        String trace = MDC.get(RequestIds.TRACE_PARENT);
        if (trace != null) {
            request.header(RequestIds.TRACE_PARENT, trace);
        }
        HttpResponse<byte[]> response;
        try {
            response = exchange(request.build(), tries);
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
