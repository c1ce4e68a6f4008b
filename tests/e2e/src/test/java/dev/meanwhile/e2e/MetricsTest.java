package dev.meanwhile.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.Concurrently;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

class MetricsTest {

    /** A metric's name and any labels, as Prometheus prints them in a rule. */
    private static final Pattern SELECTOR = Pattern.compile("\\b(up|\\w+_\\w+)\\b(?!\\()(\\{[^}]*})?");

    private static final Pattern LABEL = Pattern.compile("(\\w+)=\"([^\"]*)\"");
    private static final String JUNK = "zzjunk";

    private final Platform platform = Platform.shared();

    @Test
    void everyDashboardAndAlertHasDataUnderLoad(@TempDir Path folder) throws Exception {
        try (var prometheus = Prometheus.watching(platform, folder)) {
            await().atMost(Devices.PATIENCE)
                    .ignoreExceptions()
                    .until(() -> prometheus.values("count(count by (service) (up == 1))"), List.of(5.0)::equals);

            Concurrently.run(
                    4, n -> load(List.of("pong", "city", "saves", "sync").get(n)));
            doWhatTheBotsDoNot(folder);
            failOneCall();

            List<String> queries = Stream.concat(dashboardQueries(), whatAlertsRead(prometheus))
                    .toList();
            assertThat(queries).hasSizeGreaterThan(50);
            await().atMost(Duration.ofSeconds(30))
                    .pollInterval(Duration.ofSeconds(1))
                    .untilAsserted(() -> assertThat(queries.stream()
                                    .filter(query -> prometheus.values(query).isEmpty()))
                            .as("queries with no data")
                            .isEmpty());
            assertThat(prometheus.alerts())
                    .allMatch(alert -> alert.path("health").asString().equals("ok"));
            assertThat(prometheus.values("ALERTS{alertname='ServiceDown'}")).isEmpty();
        }
    }

    @Test
    void nothingThatACallerChoosesBecomesALabel() {
        Caller player = platform.newGuest();
        for (String path : List.of("/", "/v1/", "/v1/saves/", "/v1/leaderboards/", "/v1/blobs/", "/v1/city?type=")) {
            player.get(path + JUNK);
        }
        player.get("/v1/cities/" + UUID.randomUUID());
        player.send(JUNK, "/v1/me", null);
        player.post("/v1/rooms/" + JUNK + "/join", "{}");
        player.post("/v1/auth/sign-in", Map.of("provider", JUNK, "idToken", JUNK));
        player.keyed().post("/v1/shop/" + JUNK, Map.of("price", Map.of()));
        player.keyed().post("/v1/leaderboards/" + JUNK + "/scores", Map.of("score", 1));
        save(player, JUNK);
        player.post("/v1/saves/" + JUNK + "/repair", Map.of("repairer", JUNK));
        player.post("/v1/events", Map.of("events", List.of(Map.of("id", JUNK, "name", JUNK))))
                .ok();
        player.post("/v1/assets/sync", Map.of("platform", JUNK, "build", "1.0"));

        List<String> series =
                scrapeAll().lines().filter(line -> !line.startsWith("#")).toList();

        assertThat(series)
                .anyMatch(line -> line.contains("uri=\"/v1/saves/{slot}\""))
                .noneMatch(Pattern.compile("(?i)" + JUNK + "|\\p{XDigit}{8}-\\p{XDigit}{4}-|\\p{XDigit}{64}")
                        .asPredicate());
        // Each of these takes its values from the code or from the installed games. A new one must too.
        assertThat(series.stream()
                        .filter(line -> line.startsWith("meanwhile_"))
                        .flatMap(line -> LABEL.matcher(line).results())
                        .map(label -> label.group(1)))
                .isSubsetOf(
                        "service board direction kind le limit method outcome reason repairer routeId source transport type"
                                .split(" "));
    }

    private Platform.Exit load(String scenario) {
        Platform.Exit exit = platform.run("load", scenario, "--players=4", "--rate=3", "--warm-up=0", "--seconds=4");
        assertThat(exit.code()).as(exit.toString()).isZero();
        return exit;
    }

    private void doWhatTheBotsDoNot(Path folder) throws IOException {
        Caller player = platform.newGuest();
        String id = player.get("/v1/me").ok().required("playerId").asString();
        player.keyed().post("/v1/shop/welcome-gift", Map.of("price", Map.of())).ok();
        player.post("/v1/events", Map.of("events", List.of(Map.of("id", "1", "name", "won"))))
                .ok();
        save(player, "main");
        player.post("/v1/saves/main/repair", Map.of("repairer", "racing-results"));
        platform.admin()
                .put("/admin/v1/leaderboards/pong-wins/scores/" + id, Map.of("score", 0, "reason", "a test"))
                .ok();
        // The second version of a file has a patch made for it.
        Path files = Files.createDirectory(folder.resolve("files"));
        for (String release : List.of("metrics-1", "metrics-2")) {
            Files.writeString(files.resolve("metrics.txt"), "much the same ".repeat(100) + release);
            Platform.Exit exit =
                    platform.run("assets", "publish", files.toString(), "--name=" + release, "--player=" + id);
            assertThat(exit.code()).as(exit.err()).isZero();
        }
    }

    private void failOneCall() throws IOException, SQLException {
        Caller player = platform.newGuest();
        try (Rows holder = Rows.of(platform);
                Rows watcher = Rows.of(platform)) {
            holder.ask("begin; lock table account.balance");
            var call = CompletableFuture.supplyAsync(() -> player.get("/v1/inventory"), Concurrently.OWN_THREAD);
            await().until(() -> {
                watcher.ask("""
                        select pg_cancel_backend(pid) from pg_locks
                        where relation = 'account.balance'::regclass and not granted""");
                return call.isDone();
            });
            call.join().isProblem(503, "database_unavailable");
        }
    }

    private static void save(Caller player, String slot) {
        player.with("Content-Type", "application/octet-stream")
                .with("If-None-Match", "*")
                .put("/v1/saves/" + slot, "level 1")
                .ok();
    }

    private String scrapeAll() {
        return JsonMapper.shared()
                .readTree(platform.data().resolve("metrics-targets.json"))
                .valueStream()
                .map(group -> new Caller("http://" + group.at("/targets/0").asString())
                        .get("/actuator/prometheus")
                        .is(200)
                        .text())
                .collect(Collectors.joining());
    }

    private static Stream<String> dashboardQueries() throws IOException {
        try (Stream<Path> files = Files.list(Platform.CHECKOUT.resolve("ops/grafana/dashboards"))) {
            return files.toList().stream()
                    .flatMap(file -> JsonMapper.shared().readTree(file).findValuesAsString("expr").stream())
                    .map(query -> query.replace("$__rate_interval", "2m"));
        }
    }

    /** An alert's own query gives nothing while all is well. */
    private static Stream<String> whatAlertsRead(Prometheus prometheus) {
        return prometheus.alerts().stream().flatMap(alert -> {
            List<String> selectors = SELECTOR.matcher(alert.path("query").asString())
                    .results()
                    .map(MatchResult::group)
                    .toList();
            assertThat(selectors).as(alert.toString()).isNotEmpty();
            return selectors.stream();
        });
    }
}
