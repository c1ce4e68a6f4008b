package dev.meanwhile.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.RunningService;
import dev.meanwhile.internal.testing.StubServices;
import dev.meanwhile.internal.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each service's own jar, as an image runs it. In the launcher one could lean on a neighbour's library unnoticed. */
@Tag("long")
class ServiceJarsIT {
    private static final String REPAIRER = """
            public class Mine implements Game, Repairer {
                public List<Repairer> repairers() { return List.of(this); }
                public String name() { return "shout"; }
                public byte[] repair(byte[] save) { return new String(save).toUpperCase(Locale.ROOT).getBytes(); }
            }
            """;

    @TempDir
    Path folder;

    @AutoClose
    private final StubServices neighbours = new StubServices();

    @AutoClose
    private Platform.Background running;

    @ParameterizedTest
    @ValueSource(strings = {"gateway-service", "asset-service", "city-service", "realtime-service"})
    void becomesReadyAlone(String service) throws IOException {
        startUntilReady(service, Map.of()).get("/v1/nothing-here").is(404);
    }

    @Test
    void accountServiceLoadsAStudiosJarAndLeavesTheDemosOut() throws IOException {
        Path games = GameJars.of(folder.resolve("mine.jar"), REPAIRER);
        Caller anonymous = startUntilReady(
                "account-service", Map.of("MEANWHILE_GAMES", games.toString(), "MEANWHILE_DEMOS", "false"));
        Caller ann = anonymous.bearing(
                anonymous.post("/v1/auth/guest", "{}").ok().path("accessToken").asString());
        ann.with("Content-Type", "application/octet-stream")
                .with("If-None-Match", "*")
                .put("/v1/saves/main", "quiet")
                .ok();

        ann.post("/v1/saves/main/repair", Map.of("repairer", "shout")).ok();
        assertThat(ann.get("/v1/saves/main").text()).isEqualTo("QUIET");
        ann.post("/v1/saves/main/repair", Map.of("repairer", "racing-results")).is(404);
    }

    private Caller startUntilReady(String service, Map<String, String> settings) throws IOException {
        int port = RunningService.freePort();
        int management = RunningService.freePort();
        Path jar = Platform.CHECKOUT.resolve(service + "/target/" + service + "-app.jar");
        Path log = folder.resolve("log");
        var command = new ProcessBuilder(Platform.JAVA)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        command.command().addAll(Platform.SMALL_JVM);
        command.command()
                .addAll(List.of(
                        "-jar",
                        jar.toAbsolutePath().toString(),
                        "--server.port=" + port,
                        "--server.address=127.0.0.1",
                        "--management.server.port=" + management,
                        "--management.server.address=127.0.0.1",
                        "--meanwhile.socket.port=0",
                        "--meanwhile.socket.address=127.0.0.1"));
        Map<String, String> variables = command.environment();
        variables.put("MEANWHILE_DATABASE_URL", TestDatabase.create());
        variables.put("MEANWHILE_SECRET", RunningService.SECRET);
        variables.put("MEANWHILE_ADMIN_KEY", RunningService.ADMIN_KEY);
        for (Service neighbour : Service.values()) {
            variables.put("MEANWHILE_URLS_" + neighbour, neighbours.url());
        }
        variables.putAll(settings);

        running = new Platform.Background(command.start(), log);
        var probe = new Caller("http://127.0.0.1:" + management);
        await().atMost(Platform.PATIENCE)
                .ignoreExceptionsInstanceOf(CompletionException.class)
                .until(() -> !running.process().isAlive()
                        || probe.get("/actuator/health/readiness").status() == 200);
        assertThat(running.process().isAlive()).as(running::output).isTrue();
        return new Caller("http://127.0.0.1:" + port);
    }
}
