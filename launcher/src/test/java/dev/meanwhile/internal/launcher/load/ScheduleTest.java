package dev.meanwhile.internal.launcher.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class ScheduleTest {
    @Test
    void aBotKeepsSendingToAServerThatAnswersNothing() throws IOException {
        var unanswered = new AtomicInteger();
        var server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/v1/auth/guest", call -> {
            call.sendResponseHeaders(201, 0);
            call.getResponseBody().write("{\"accessToken\": \"token\"}".getBytes(UTF_8));
            call.close();
        });
        server.createContext("/v1/assets/sync", call -> unanswered.incrementAndGet());
        server.start();
        String url = "http://127.0.0.1:" + server.getAddress().getPort();

        try (var generator =
                new LoadGenerator(new LoadGenerator.Plan(url, Scenario.SYNC, "", new Script(List.of()), 50))) {
            generator.gather(1, arrived -> {});
            generator.begin(Duration.ZERO);
            await().until(() -> unanswered.get() >= 10);

            Measurements.Result result = generator.measurements.take();
            assertThat(result.sent()).isGreaterThanOrEqualTo(10);
            assertThat(result.answers().count()).isZero();
        } finally {
            server.stop(0);
        }
    }

    @Test
    void onlyLateSendsAreBlamedOnTheBots() {
        var measurements = new Measurements();
        long aSecondAgo = System.nanoTime() - Duration.ofSeconds(1).toNanos();

        measurements.sent(System.nanoTime() + Duration.ofMinutes(1).toNanos());
        measurements.answered(aSecondAgo);
        assertThat(measurements.take().generatorWasTheLimit()).isFalse();

        measurements.sent(aSecondAgo);
        assertThat(measurements.take().generatorWasTheLimit()).isTrue();
    }
}
