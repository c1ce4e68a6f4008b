package dev.meanwhile.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.RunningService;
import dev.meanwhile.internal.testing.TestDatabase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** In the launcher a service could lean on a neighbour's library unnoticed, so each is also started alone. */
@Tag("long")
class ServiceJarsIT {

    @ParameterizedTest
    @ValueSource(strings = {"gateway-service", "account-service", "asset-service", "city-service", "realtime-service"})
    void becomesReadyAlone(String service, @TempDir Path folder) throws Exception {
        int management = RunningService.freePort();
        var command = new ProcessBuilder(Platform.JAVA)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile());
        command.command().addAll(Platform.SMALL_JVM);
        command.command()
                .addAll(List.of(
                        "-jar",
                        Platform.CHECKOUT
                                .resolve(service + "/target/" + service + "-app.jar")
                                .toString(),
                        "--server.port=0",
                        "--server.address=127.0.0.1",
                        "--management.server.port=" + management,
                        "--management.server.address=127.0.0.1",
                        "--meanwhile.socket.port=0",
                        "--meanwhile.socket.address=127.0.0.1"));
        Map<String, String> variables = command.environment();
        variables.put("MEANWHILE_DATABASE_URL", TestDatabase.create());
        variables.put("MEANWHILE_SECRET", RunningService.SECRET);
        variables.put("MEANWHILE_ADMIN_KEY", RunningService.ADMIN_KEY);
        for (var neighbour : dev.meanwhile.internal.platform.Service.values()) {
            // Its own management port, which knows none of their routes.
            variables.put("MEANWHILE_URLS_" + neighbour, "http://127.0.0.1:" + management);
        }

        Process process = command.start();
        try {
            var probe = new Caller("http://127.0.0.1:" + management);
            await().atMost(Platform.PATIENCE)
                    .ignoreExceptionsInstanceOf(CompletionException.class)
                    .until(() -> !process.isAlive()
                            || probe.get("/actuator/health/readiness").status() == 200);
            assertThat(process.isAlive())
                    .as(Files.readString(folder.resolve("log")))
                    .isTrue();
        } finally {
            process.destroyForcibly().waitFor();
        }
    }
}
