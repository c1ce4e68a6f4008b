package dev.meanwhile.internal.platform.calls;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.web.RequestIds;
import java.io.IOException;
import java.lang.reflect.Type;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpMethod;
import org.springframework.http.MediaType;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;

/** HTTP to one other service: it signs a call, sends it, and turns whatever is no success into a {@link Problem}. */
final class ServiceTransport {
    private static final Logger log = LoggerFactory.getLogger(ServiceTransport.class);

    private final HttpClient http;
    private final ServiceTokens tokens;
    private final int tries;
    private final FailedCalls failures;
    private volatile boolean hasAnswered;

    ServiceTransport(String name, HttpClient http, ServiceTokens tokens, int tries) {
        this.http = http;
        this.tokens = tokens;
        this.tries = tries;
        this.failures = new FailedCalls(name, System::nanoTime);
    }

    HttpResponse<byte[]> send(HttpMethod method, URI url, byte @Nullable [] json, Duration timeout) {
        HttpResponse<byte[]> response;
        try {
            response = exchange(request(method, url, json, timeout));
        } catch (IOException e) {
            // Services start in any order, so one that has yet to listen is no news.
            boolean starting = !hasAnswered && e instanceof ConnectException;
            throw starting ? failures.problem("does not answer", e) : failures.report(url, "does not answer", e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw failures.problem("did not answer before this service stopped", e);
        }
        hasAnswered = true;
        if (response.statusCode() < 300) {
            return response;
        }
        if (!isProblem(response)) {
            throw failures.report(url, "answered " + response.statusCode(), null);
        }
        Problem problem = Problem.fromBody(read(response, Map.class));
        throw problem.code().equals("invalid_service_token")
                ? failures.report(url, "has another secret", null)
                : problem;
    }

    /** A newer neighbour may say more than this release understands. */
    @SuppressWarnings("TypeParameterUnusedInFormals") // The type is given at run time.
    <T> T read(HttpResponse<byte[]> response, Type type) {
        try {
            return Json.STRICT
                    .readerFor(Json.STRICT.constructType(type))
                    .without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                    .readValue(response.body());
        } catch (JacksonException e) {
            throw failures.report(response.uri(), "gave an answer that cannot be read", e);
        }
    }

    private HttpRequest request(HttpMethod method, URI url, byte @Nullable [] json, Duration timeout) {
        HttpRequest.Builder request = HttpRequest.newBuilder(url)
                .header(HttpHeaders.AUTHORIZATION, "Bearer " + tokens.issue())
                .header(RequestIds.HEADER, RequestIds.current())
                .timeout(timeout);
        String trace = MDC.get(RequestIds.TRACE_PARENT);
        if (trace != null) {
            request.header(RequestIds.TRACE_PARENT, trace);
        }
        if (json == null) {
            return request.method(method.name(), HttpRequest.BodyPublishers.noBody())
                    .build();
        }
        return request.header(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_JSON_VALUE)
                .method(method.name(), HttpRequest.BodyPublishers.ofByteArray(json))
                .build();
    }

    /** A connection that is kept open may lead to a replica that is stopping. Each try uses up one of those. */
    private HttpResponse<byte[]> exchange(HttpRequest request) throws IOException, InterruptedException {
        boolean connectTimedOut = false;
        for (int left = tries - 1; left > 0; left--) {
            try {
                HttpResponse<byte[]> response = http.send(request, HttpResponse.BodyHandlers.ofByteArray());
                if (!isTurnedAway(response)) {
                    return response;
                }
            } catch (HttpConnectTimeoutException slow) {
                // The JDK's timer also runs while this process is paused, as by a collection or a crowded start. It
                // then gives up a connection that the kernel has made.
                if (connectTimedOut) {
                    throw slow;
                }
                connectTimedOut = true;
                log.debug(
                        "A connection to {} was not made in time", request.uri().getAuthority(), slow);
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
                && !isProblem(response);
    }

    private static boolean isProblem(HttpResponse<?> response) {
        return response.headers().allValues(HttpHeaders.CONTENT_TYPE).contains(Problem.MEDIA_TYPE);
    }
}
