package dev.meanwhile.internal.testing.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.zaxxer.hikari.HikariDataSource;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.tokens.AccessTokens;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.Concurrently;
import dev.meanwhile.internal.testing.RunningService;
import io.micrometer.core.instrument.MeterRegistry;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class OverloadTest {

    private static final int QUEUE = 12;

    @AutoClose
    private RunningService service;

    private HikariDataSource pool;
    private Caller player;

    @Test
    void pastTheQueueCallsAreRefusedWithoutWaitingAndThoseInItAreServed() throws SQLException {
        startWithPatienceOf(60_000);
        CompletableFuture<List<Answer>> queued;
        try (Connection ignored = pool.getConnection()) {
            queued = CompletableFuture.supplyAsync(() -> Concurrently.run(QUEUE, n -> give()), Concurrently.OWN_THREAD);
            await().until(() -> pool.getHikariPoolMXBean().getThreadsAwaitingConnection() >= QUEUE);

            assertThat(Concurrently.run(50, n -> give())).allSatisfy(answer -> {
                answer.isProblem(503, "overloaded");
                assertThat(answer.header("Retry-After")).isEqualTo("1");
            });

            assertThat(statusOf("/%761/gifts")).isEqualTo(503);
            assertThat(queued).isNotDone();
            service.management().get("/actuator/health/liveness").is(200);
            assertThat(service.bean(MeterRegistry.class)
                            .counter("meanwhile.overload.refusals")
                            .count())
                    .isGreaterThanOrEqualTo(50);
        }
        // The service's periodic tasks wait in the same queue, and may have taken a call's place.
        assertThat(queued.join()).extracting(Answer::status).contains(200).isSubsetOf(200, 503);
        give().is(200);
    }

    @Test
    void aCallThatGetsNoConnectionInTimeIsA503AndItsRetryIsServed() throws SQLException {
        startWithPatienceOf(2000);
        Caller keyed = player.keyed();
        try (Connection ignored = pool.getConnection()) {
            keyed.post("/v1/gifts", "{\"coins\": 1}").isProblem(503, "database_unavailable");
        }
        keyed.post("/v1/gifts", "{\"coins\": 1}").is(200);
    }

    /** A running pool takes a new timeout up only at its next housekeeping. */
    private void startWithPatienceOf(int millis) {
        service = RunningService.start(
                Service.CITY,
                SampleService.class,
                "spring.datasource.hikari.maximum-pool-size=1",
                "spring.datasource.hikari.connection-timeout=" + millis,
                "meanwhile.overload.waiting-for-database=" + QUEUE);
        pool = service.bean(HikariDataSource.class);
        player = service.as(service.newSession());
    }

    /** Not through a caller, which knows routes only by their usual spelling. */
    private int statusOf(String path) {
        HttpRequest post = HttpRequest.newBuilder(URI.create(service.url() + path))
                .header(
                        "Authorization",
                        "Bearer " + service.bean(AccessTokens.class).issue(service.newSession()))
                .POST(HttpRequest.BodyPublishers.noBody())
                .build();
        return HttpClient.newHttpClient()
                .sendAsync(post, HttpResponse.BodyHandlers.discarding())
                .join()
                .statusCode();
    }

    private Answer give() {
        return player.keyed().post("/v1/gifts", "{\"coins\": 1}");
    }
}
