package dev.meanwhile.internal.launcher.load;

import dev.meanwhile.internal.launcher.Failure;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/** A bot's account, and its calls. It never retries, since the point is to see what fails. */
final class Guest {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);
    private static final int MAX_IN_FLIGHT = 2000;
    private static final Semaphore inFlight = new Semaphore(MAX_IN_FLIGHT);
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .executor(Runnable::run)
            .build();

    final Measurements measurements;
    private final String url;
    private final String token;

    Guest(String url, Measurements measurements) {
        this.url = url;
        this.measurements = measurements;
        token = call(post(HttpRequest.newBuilder(URI.create(url + "/v1/auth/guest")), "{}"))
                .path("accessToken")
                .asString();
    }

    HttpRequest.Builder to(String path) {
        return HttpRequest.newBuilder(URI.create(url + path)).header("Authorization", "Bearer " + token);
    }

    static HttpRequest.Builder post(HttpRequest.Builder request, String json) {
        return request.header("Content-Type", "application/json").POST(HttpRequest.BodyPublishers.ofString(json));
    }

    /** For setting up: anything but a success ends the run. */
    static JsonNode call(HttpRequest.Builder request) {
        HttpRequest built = request.timeout(TIMEOUT).build();
        HttpResponse<byte[]> response;
        try {
            response = HTTP.sendAsync(built, HttpResponse.BodyHandlers.ofByteArray())
                    .join();
        } catch (CompletionException e) {
            throw new Failure(Failure.UNREACHABLE, built.uri() + " does not answer.");
        }
        if (response.statusCode() >= 300) {
            String advice = response.statusCode() == 429 ? " Start the platform with MEANWHILE_RATE_LIMITS=off." : "";
            throw Failure.ofStatus(
                    response.statusCode(),
                    json(response).path("detail").asString("HTTP " + response.statusCode()) + advice);
        }
        return json(response);
    }

    void measure(long dueNanos, HttpRequest.Builder request, Consumer<HttpResponse<byte[]>> then) {
        if (!inFlight.tryAcquire()) {
            measurements.failed("over " + MAX_IN_FLIGHT + " calls unanswered");
            return;
        }
        HTTP.sendAsync(request.timeout(TIMEOUT).build(), HttpResponse.BodyHandlers.ofByteArray())
                .whenComplete((response, lost) -> {
                    inFlight.release();
                    if (lost != null) {
                        measurements.failed("no answer");
                        return;
                    }
                    measurements.answered(dueNanos);
                    if (response.statusCode() == 409) {
                        measurements.refused(json(response).path("code").asString(""));
                    } else if (response.statusCode() >= 300) {
                        measurements.failed(response.statusCode() + " "
                                + json(response).path("code").asString(""));
                    }
                    then.accept(response);
                });
    }

    /** A missing node if a proxy answered with something else. */
    static JsonNode json(HttpResponse<byte[]> response) {
        try {
            return JsonMapper.shared().readTree(response.body());
        } catch (JacksonException e) {
            return MissingNode.getInstance();
        }
    }
}
