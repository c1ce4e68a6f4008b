package dev.meanwhile.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.RunningService;
import dev.meanwhile.internal.testing.StandIns;
import dev.meanwhile.internal.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A service's own jar, as an image runs it. */
@Tag("long")
class ServiceJarIT {
    private static final String REPAIRER = """
            public class Mine implements Game, Repairer {
                public List<Repairer> repairers() { return List.of(this); }
                public String name() { return "shout"; }
                public byte[] repair(byte[] save) { return new String(save).toUpperCase(Locale.ROOT).getBytes(); }
            }
            """;

    @Test
    void loadsAStudiosJarAndLeavesTheDemosOut(@TempDir Path folder) throws IOException {
        int port = RunningService.freePort();
        Path app = Platform.CHECKOUT.resolve("account-service/target/account-service-app.jar");
        var command = new ProcessBuilder(Platform.JAVA);
        command.command().addAll(Platform.SMALL_JVM);
        command.command().addAll(List.of("-jar", app.toAbsolutePath().toString()));
        Map<String, String> variables = command.environment();
        variables.put(
                "MEANWHILE_GAMES",
                GameJars.of(folder.resolve("mine.jar"), REPAIRER).toString());
        variables.put("MEANWHILE_DEMOS", "false");
        variables.put("MEANWHILE_SECRET", RunningService.SECRET);
        variables.put("MEANWHILE_ADMIN_KEY", RunningService.ADMIN_KEY);
        variables.put("MEANWHILE_DATABASE_URL", TestDatabase.create());
        variables.put("SERVER_ADDRESS", "127.0.0.1");
        variables.put("SERVER_PORT", Integer.toString(port));
        variables.put("MANAGEMENT_SERVER_ADDRESS", "127.0.0.1");
        variables.put("MANAGEMENT_SERVER_PORT", "0");
        Path log = folder.resolve("log");
        command.directory(folder.toFile()).redirectErrorStream(true).redirectOutput(log.toFile());

        try (var neighbours = new StandIns()) {
            for (Service service : Service.values()) {
                variables.put("MEANWHILE_URLS_" + service.name(), neighbours.url());
            }
            try (var service = new Platform.Background(command.start(), log)) {
                await().atMost(Platform.PATIENCE)
                        .until(() ->
                                !service.process().isAlive() || service.output().contains("Started AccountService"));
                assertThat(service.process().isAlive()).as(service::output).isTrue();
                repairsWithTheJar(new Caller("http://127.0.0.1:" + port));
            }
        }
    }

    private static void repairsWithTheJar(Caller anonymous) {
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
}
