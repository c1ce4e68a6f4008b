package dev.meanwhile.e2e.release;

import static dev.meanwhile.e2e.Devices.answerTo;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.e2e.GameJars;
import dev.meanwhile.e2e.Platform;
import dev.meanwhile.engine.LocalServer;
import dev.meanwhile.engine.Options;
import dev.meanwhile.engine.Player;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.sdk.LocalRooms;
import dev.meanwhile.sdk.Meanwhile;
import dev.meanwhile.sdk.Room;
import dev.meanwhile.sdk.Rooms;
import dev.meanwhile.sdk.Saves;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Plays a little of everything and keeps what it stored. Run by hand, once, on the commit that is released. */
class RecordRelease {
    private static final Map<String, Object> BUY_PLANE = Map.of("type", "buyPlane");

    private final Release release = Release.of(System.getProperty("release"));

    @AutoClose
    private final Platform platform = new Platform();

    @TempDir
    Path scratch;

    @Test
    void record() throws IOException {
        Files.createDirectory(release.folder());
        Files.write(release.javaApi(), PublicApi.facts());
        Files.write(release.offlineSave(), offlineGameInMidTurn());
        Files.copy(GameJars.examples(scratch), release.games());
        platform.with("--games", release.games().toString()).start();

        try (Meanwhile ann = Plays.device(platform, release.device());
                Meanwhile bob = Plays.device(platform, scratch.resolve("bob"))) {
            ann.account().signInAsGuest("Ann Šťastná");
            JsonNode bobsGuest = platform.anonymous()
                    .post("/v1/auth/guest", Map.of("name", "Bob"))
                    .ok();
            Caller asBob =
                    platform.anonymous().bearing(bobsGuest.path("accessToken").asString());
            bob.account()
                    .signInWithCode(asBob.post("/v1/me/transfer-code", "{}")
                            .ok()
                            .path("code")
                            .asString());

            saveAndShop(ann);
            publishAndExperiment(ann);
            build(ann, bob);
            String airline = airlineInMidTurn(ann);
            String cards = cardsInMidTrick(ann, bob);
            String replay = finishedGame(ann, bob);
            var notes = new Release.Notes(Instant.now(), id(ann), bobsGuest, airline, cards, answers(ann, replay));
            JsonMapper.shared().writerWithDefaultPrettyPrinter().writeValue(release.notesFile(), notes);
        }
        run("backup", release.backup().toString());
    }

    private void saveAndShop(Meanwhile ann) {
        ann.saves().save("main", "level 1".getBytes(UTF_8), Saves.Conflict::mine);
        ann.saves().save("main", "level 2".getBytes(UTF_8), Saves.Conflict::mine);
        Plays.buy(ann, "welcome-gift", "gift");
        Plays.buy(ann, "coin-pouch", "pouch");
        platform.admin()
                .with("Idempotency-Key", "ticket-1")
                .post(
                        "/admin/v1/players/" + id(ann) + "/grants",
                        Map.of("changes", Map.of("gems", 7), "reason", "Sorry"))
                .ok();
    }

    private void publishAndExperiment(Meanwhile ann) throws IOException {
        for (String name : List.of("first", "variant")) {
            Files.writeString(Files.createDirectory(scratch.resolve(name)).resolve("logo.txt"), name);
        }
        run("assets", "publish", scratch.resolve("first").toString(), "--name=first", "--percent=100");
        run("assets", "publish", scratch.resolve("variant").toString(), "--name=variant");
        await().until(() -> ann.assets().sync().changed().contains("logo.txt"));

        Path experiment = Files.writeString(scratch.resolve("logo.json"), """
                {"key": "logo", "enroll": "new-players", "percent": 50,
                 "groups": [{"name": "usual", "weight": 1}, {"name": "other", "weight": 1, "release": "variant"}],
                 "metrics": [{"name": "launched", "event": "launch", "kind": "conversion"}]}""");
        run("experiments", "create", experiment.toString());
        run("experiments", "start", "logo");
    }

    private void build(Meanwhile ann, Meanwhile bob) {
        String town = ann.cities().mine("town").id();
        Plays.buildHouse(ann, town, 3);
        ann.call("PUT", "/v1/cities/" + town + "/builders/" + id(bob), null);
        Plays.buildHouse(bob, town, 4);
        platform.admin()
                .post("/admin/v1/cities/" + town + "/skip", Map.of("seconds", 3600))
                .ok();

        ann.cities().mine("mine");
        ann.cities().command(ann.cities().mine("daily-reward").id(), Map.of("type", "claim"));
        await().until(() -> ledgerOf(ann).contains("award"));
    }

    private static String airlineInMidTurn(Meanwhile ann) {
        var options = Map.of("computers", 1, "turnSeconds", 86_400);
        try (Room room = ann.rooms().join("airline", Rooms.Join.match().options(options), frame -> {})) {
            answerTo(room.send(BUY_PLANE));
            Plays.endTurn(room, 1);
            answerTo(room.send(BUY_PLANE));
            return room.id();
        }
    }

    private static String cardsInMidTrick(Meanwhile ann, Meanwhile bob) {
        try (Room anns = ann.rooms().join("high-card", Rooms.Join.match(), frame -> {});
                Room bobs = bob.rooms().join("high-card", Rooms.Join.match(), frame -> {})) {
            Plays.layLowestCard(bobs);
            return anns.id();
        }
    }

    private String finishedGame(Meanwhile ann, Meanwhile bob) {
        try (Room anns = ann.rooms().join("pong", Rooms.Join.match(), frame -> {})) {
            Room bobs = bob.rooms().join("pong", Rooms.Join.match(), frame -> {});
            answerTo(anns.send(Map.of("type", "ready")));
            answerTo(bobs.send(Map.of("type", "ready")));
            await().until(() -> anns.frame().view().get("phase").getAsString().equals("playing"));
            bobs.leave();
            anns.leave();
            String result = "/admin/v1/replays/" + anns.id() + "/result";
            await().atMost(Platform.PATIENCE)
                    .until(() -> platform.admin().get(result).status() == 200);
            await().until(() -> platform.admin()
                    .get("/admin/v1/leaderboards/pong-wins")
                    .text()
                    .contains(id(ann)));
            return result;
        }
    }

    private static byte[] offlineGameInMidTurn() {
        LocalServer server = LocalServer.start(Plays.AIRLINE, Options.of(Map.of("computers", 1)), 7, Instant.EPOCH);
        Room room = LocalRooms.join(server, Player.of("me", "Ann"), frame -> {});
        answerTo(room.send(BUY_PLANE));
        return server.save();
    }

    private Map<String, JsonNode> answers(Meanwhile ann, String replay) {
        String player = "/admin/v1/players/" + id(ann);
        var answers = new LinkedHashMap<String, JsonNode>();
        for (String path : List.of(
                player + "/saves",
                player + "/saves/main/versions",
                player + "/inventory",
                player + "/ledger",
                "/admin/v1/releases/first",
                "/admin/v1/releases/first/files",
                "/admin/v1/experiments/logo",
                "/admin/v1/leaderboards/pong-wins",
                "/admin/v1/audit",
                replay)) {
            answers.put(path, platform.admin().get(path).ok());
        }
        return answers;
    }

    private String ledgerOf(Meanwhile player) {
        return platform.admin()
                .get("/admin/v1/players/" + id(player) + "/ledger")
                .text();
    }

    private void run(String... command) {
        Platform.Exit exit = platform.run(command);
        assertThat(exit.code()).as(exit.err()).isZero();
    }

    private static String id(Meanwhile player) {
        return player.account().playerId().orElseThrow();
    }
}
