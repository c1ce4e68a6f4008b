package dev.meanwhile.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.host.neighbours.Timelines;
import dev.meanwhile.internal.launcher.MeanwhileCommand;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.testing.Caller;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** The command, and an experiment's way from asset-service to the shop and the town, and back. */
class ExperimentsTest {
    private static final String SHOP = """
            {"offers": [{"id": "trial", "price": {}, "gives": {"gems": 7}}]}""";

    private static final String DESIGN = """
            \uFEFF{"key": "free-trial", "enroll": "new-players", "percent": 0,\r
             "groups": [{"name": "usual", "weight": 0.001}, {"name": "trial", "weight": 1000000, "release": "trial-shop"}],\r
             "metrics": [{"name": "took it", "event": "server.purchase.trial", "kind": "conversion"}]}""";

    private final Platform platform = Platform.shared();

    @TempDir
    Path folder;

    @Test
    void aGroupBuysFromItsOwnShopAndThePurchaseIsMeasured() throws IOException {
        String hash = Sha256.of(SHOP);
        platform.admin().put("/admin/v1/blobs/" + hash, SHOP).ok();
        platform.admin()
                .post("/admin/v1/releases", Map.of("name", "trial-shop", "files", Map.of("shop.json", hash)))
                .ok();
        Caller veteran = platform.newGuest();
        assertThat(experiments(
                        "create",
                        Files.writeString(folder.resolve("trial.json"), DESIGN).toString()))
                .contains("is a draft");
        experiments("share", "free-trial", "--percent", "100");
        assertThat(experiments("start", "free-trial")).isEqualTo("free-trial is running for 100% of new players.");
        try {
            Caller newcomer = platform.newGuest();
            assertThat(sync(newcomer).at("/groups/free-trial").asString()).isEqualTo("trial");
            assertThat(newcomer.get("/v1/shop").text()).contains("trial");
            assertThat(sync(veteran).path("groups").has("free-trial")).isFalse();
            assertThat(veteran.get("/v1/shop").text()).doesNotContain("trial");

            newcomer.keyed().post("/v1/shop/trial", Map.of("price", Map.of())).ok();

            await().untilAsserted(() ->
                    assertThat(experiments("results", "free-trial")).containsPattern("took it +trial +- +100%"));
            experiments("export", "free-trial", folder.resolve("players.csv").toString());
            assertThat(Files.readAllLines(folder.resolve("players.csv")))
                    .hasSize(2)
                    .last()
                    .asString()
                    .endsWith(",1");
            assertThat(experiments("promote", "free-trial", "--group", "trial")).contains("free-trial-winner");
            await().until(() -> veteran.get("/v1/shop").text().contains("trial"));
            assertThat(experiments("show", "free-trial")).contains("The group trial won");
            assertThat(experiments("list")).containsPattern("free-trial +stopped");
        } finally {
            experiments("stop", "free-trial");
            platform.admin().put("/admin/v1/releases/free-trial-winner/rollout", Map.of("percent", 0));
            await().until(() -> !veteran.get("/v1/shop").text().contains("trial"));
        }
    }

    @Test
    void eachGroupPaysItsOwnPricesInTheTown() throws IOException {
        publishMint("usual-mint", 50);
        publishMint("cheap-mint", 20);
        Path design = Files.writeString(folder.resolve("mint.json"), """
                {"key": "mint", "enroll": "new-players", "groups": [
                  {"name": "usual", "weight": 1, "release": "usual-mint"},
                  {"name": "cheap", "weight": 1, "release": "cheap-mint"}]}""");
        experiments("create", design.toString());
        experiments("start", "mint");
        try {
            Caller usual = guestIn("mint", "usual");
            Caller cheap = guestIn("mint", "cheap");
            Instant inForce = Instant.now().plus(Timelines.LEAD);
            await().until(() -> Instant.now().isAfter(inForce));

            assertThat(coinsAfterBuildingAMint(usual)).isEqualTo(650);
            assertThat(coinsAfterBuildingAMint(cheap)).isEqualTo(680);
        } finally {
            experiments("stop", "mint");
        }
    }

    @Test
    void theShopACityAndARoomEnrolPlayersWhoNeverSync() throws IOException {
        platform.admin().put("/admin/v1/blobs/" + Sha256.of(SHOP), SHOP).ok();
        platform.admin()
                .post(
                        "/admin/v1/releases",
                        Map.of("name", "unsynced-shop", "files", Map.of("shop.json", Sha256.of(SHOP))))
                .ok();
        Path design = Files.writeString(folder.resolve("unsynced.json"), """
                {"key": "unsynced", "enroll": "new-players", "groups": [
                  {"name": "usual", "weight": 0.001}, {"name": "trial", "weight": 1000000, "release": "unsynced-shop"}]}""");
        experiments("create", design.toString());
        experiments("start", "unsynced");
        try {
            assertThat(platform.newGuest().get("/v1/shop").text()).contains("trial");
            platform.newGuest().get("/v1/city?type=town").ok();
            platform.newGuest()
                    .post("/v1/rooms/pong/join", Map.of("private", true))
                    .ok();

            assertThat(experiments("results", "unsynced")).containsPattern("trial +3");
            assertThat(run("assets", "list")).contains("the group trial of the experiment unsynced (3 players)");
        } finally {
            experiments("stop", "unsynced");
        }
    }

    @Test
    void aRolloutWarnsOfAPastTimeAndOfACancelledSchedule() {
        platform.admin()
                .post("/admin/v1/releases", Map.of("name", "dated", "files", Map.of()))
                .ok();
        String end = LocalDate.now(ZoneOffset.UTC).plusDays(9).toString();

        run("assets", "rollout", "dated", "--percent", "0", "--at", end + " 11:00 +01:00");

        assertThat(run("assets", "rollout", "dated", "--percent", "0.001%", "--at", "2020-01-01 10:00 UTC"))
                .contains("is in the past", "then nobody from " + end + "T10:00:00Z");
        assertThat(run("assets", "rollout", "dated", "--percent", "0")).contains("The rollback cancelled");
    }

    @Test
    void aTesterTriesADraft() throws IOException {
        Path design = Files.writeString(folder.resolve("draft.json"), """
                {"key": "sketch", "enroll": "everyone", "groups": [{"name": "a", "weight": 1}, {"name": "b", "weight": 1}]}""");
        JsonNode guest = platform.anonymous().post("/v1/auth/guest", "{}").ok();
        Caller tester = platform.anonymous().bearing(guest.path("accessToken").asString());
        experiments("create", design.toString());

        experiments("force", "sketch", "--player", guest.path("playerId").asString(), "--group", "b");
        assertThat(sync(tester).at("/groups/sketch").asString()).isEqualTo("b");
        Files.writeString(design, """
                {"key": "sketch", "enroll": "everyone", "groups": [{"name": "a", "weight": 1}, {"name": "b ", "weight": 3}],
                 // Not sent yet.
                 "metrics": [{"name": "won", "event": "sketch.won", "kind": "sum"},]}""");
        experiments("edit", "sketch", design.toString());
        assertThat(sync(tester).at("/groups/sketch").asString()).isEqualTo("b");
        assertThat(experiments("show", "sketch"))
                .containsPattern("b +3")
                .containsPattern("won +sum +sketch.won +never");
        experiments("unforce", "sketch", "--player", guest.path("playerId").asString());
        assertThat(sync(tester).path("groups").has("sketch")).isFalse();
        assertThat(experiments("discard", "sketch", "--json")).isEqualTo("{\"discarded\":\"sketch\"}");
    }

    @Test
    void aBrokenFileIsNamedWithItsLine() throws IOException {
        Platform.Exit exit = platform.run(
                "experiments",
                "create",
                Files.writeString(folder.resolve("broken.json"), "{\n\"key\": x}")
                        .toString());

        assertThat(exit.code()).isEqualTo(1);
        assertThat(exit.err()).contains("broken.json", "line 2");
    }

    private void publishMint(String release, int price) {
        String rules = """
                {"stocks": {"coins": {"start": 700, "cap": 1000}},
                 "buildings": {"mint": {"cost": {"coins": %d}, "buildSeconds": 600}}}""".formatted(price);
        platform.admin().put("/admin/v1/blobs/" + Sha256.of(rules), rules).ok();
        platform.admin()
                .post(
                        "/admin/v1/releases",
                        Map.of("name", release, "files", Map.of("town/rules.json", Sha256.of(rules))))
                .ok();
    }

    private Caller guestIn(String experiment, String group) {
        return Stream.generate(platform::newGuest)
                .limit(60)
                .filter(guest ->
                        sync(guest).path("groups").path(experiment).asString("").equals(group))
                .findFirst()
                .orElseThrow();
    }

    private static long coinsAfterBuildingAMint(Caller player) {
        String city = player.get("/v1/city?type=town").ok().path("id").asString();
        return player.keyed()
                .post("/v1/cities/" + city + "/commands", Map.of("type", "build", "building", "mint", "x", 3, "y", 4))
                .ok()
                .at("/view/stocks/coins")
                .asLong();
    }

    private static JsonNode sync(Caller player) {
        return player.post("/v1/assets/sync", Map.of("platform", "ios", "build", "1"))
                .ok();
    }

    private String experiments(String... arguments) {
        return run("experiments", arguments);
    }

    /** In this process, since starting one for each step would take longer than the test. */
    private String run(String command, String... arguments) {
        var out = new StringWriter();
        var line = new ArrayList<>(List.of(command));
        line.addAll(List.of(arguments));
        line.addAll(List.of("--url", platform.url(), "--data", platform.data().toString()));
        int code = MeanwhileCommand.commandLine()
                .setOut(new PrintWriter(out))
                .setErr(new PrintWriter(out))
                .execute(line.toArray(String[]::new));
        assertThat(code).as(out::toString).isZero();
        return out.toString().strip();
    }
}
