package dev.meanwhile.e2e;

import static dev.meanwhile.e2e.Devices.PATIENCE;
import static dev.meanwhile.e2e.Devices.answerTo;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.sdk.Cities;
import dev.meanwhile.sdk.Meanwhile;
import dev.meanwhile.sdk.Room;
import dev.meanwhile.sdk.Rooms;
import dev.meanwhile.sdk.Saves;
import dev.meanwhile.sdk.ShippedFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One player's way through all five services, by the gateway, and through a crash. */
class JourneyTest {
    private static final byte[] SAVE = "level 3, two lives".getBytes(UTF_8);
    /** A mint makes one coin a second, so the town's coins tell how long it has worked. */
    private static final String RULES = """
            {"stocks": {"coins": {"start": 700, "cap": 100000}},
             "buildings": {"mint": {"cost": {"coins": 50}, "buildSeconds": 1, "perHour": {"coins": 3600}}}}""";

    record Town(long age, Map<String, Long> stocks) {
        long coins() {
            return stocks.get("coins");
        }
    }

    record Pong(String phase, List<Double> ball, List<Double> paddles) {}

    record Mine(int seat) {}

    @AutoClose
    private final Devices devices = new Devices();

    @TempDir
    Path shipped;

    @TempDir
    Path fixes;

    private Platform platform;
    private Meanwhile ann;

    Platform start() {
        return Platform.shared();
    }

    @Test
    void aPlayerLosesNothingToACrash() throws IOException {
        platform = start();
        aGuestSignsInAndSaves();
        anOperatorPublishesAFixAndThePlayerGetsIt();
        Town working = theCityIsFoundedOnThoseRulesAndEarns();
        twoGuestsAreMatchedAndPlayPong();
        afterAKillAllIsThereAndTheCityHasCaughtUp(working);
    }

    private void aGuestSignsInAndSaves() throws IOException {
        Files.writeString(shipped.resolve("logo.txt"), "flipped");
        ann = devices.guest(platform.url(), "Ann", game -> game.assets("desktop", "1.0", ShippedFiles.in(shipped)));

        assertThat(ann.saves().save("main", SAVE, Saves.Conflict::mine).version())
                .isEqualTo(1);
        assertThat(ann.saves().load("main").orElseThrow().bytes()).isEqualTo(SAVE);
    }

    private void anOperatorPublishesAFixAndThePlayerGetsIt() throws IOException {
        Files.writeString(fixes.resolve("logo.txt"), "upright");
        Files.writeString(Files.createDirectory(fixes.resolve("town")).resolve("rules.json"), RULES);
        String player = ann.account().playerId().orElseThrow();
        Platform.Exit published =
                platform.run("assets", "publish", fixes.toString(), "--name=journey", "--player=" + player);
        assertThat(published.code()).as(published.err()).isZero();

        assertThat(ann.assets().read("logo.txt")).asString().isEqualTo("flipped");
        await().atMost(PATIENCE).until(() -> ann.assets().sync().changed().contains("logo.txt"));
        assertThat(ann.assets().read("logo.txt")).asString().isEqualTo("upright");

        String rulesApplyAt = platform.admin()
                .get("/admin/v1/releases/journey")
                .ok()
                .at("/rollout/at")
                .asString();
        await().until(() -> Instant.now().isAfter(Instant.parse(rulesApplyAt)));
    }

    private Town theCityIsFoundedOnThoseRulesAndEarns() {
        Cities.City city = ann.cities().mine("town");
        assertThat(city.view(Town.class).coins()).isEqualTo(700);

        var mint = Map.of("type", "build", "building", "mint", "x", 3, "y", 4);
        assertThat(ann.cities().command(city.id(), mint).view(Town.class).coins())
                .isEqualTo(650);
        return await().atMost(PATIENCE).until(this::town, town -> town.coins() > 650);
    }

    private void twoGuestsAreMatchedAndPlayPong() {
        Meanwhile bob = devices.guest(platform.url(), "Bob");
        Room anns = ann.rooms().join("pong", Rooms.Join.match(), frame -> {});
        Room bobs = bob.rooms().join("pong", Rooms.Join.match(), frame -> {});
        assertThat(bobs.id()).isEqualTo(anns.id());

        answerTo(anns.send(Map.of("type", "ready")));
        answerTo(bobs.send(Map.of("type", "ready")));
        Pong start = await().atMost(PATIENCE)
                .until(() -> pong(bobs), game -> game.phase().equals("playing"));

        int seat = anns.frame().mine(Mine.class).seat();
        answerTo(anns.send(Map.of("type", "move", "delta", 10)));
        await().atMost(PATIENCE).untilAsserted(() -> {
            assertThat(pong(bobs).paddles().get(seat)).isEqualTo(start.paddles().get(seat) + 10);
            assertThat(pong(bobs).ball()).isNotEqualTo(start.ball());
        });
        anns.leave();
        bobs.leave();
    }

    private void afterAKillAllIsThereAndTheCityHasCaughtUp(Town before) {
        Caller withOldToken = platform.newGuest();
        long killedAt = System.nanoTime();
        platform.kill();
        platform.start();
        long secondsDown = Duration.ofNanos(System.nanoTime() - killedAt).toSeconds();

        withOldToken.get("/v1/me").ok();
        assertThat(ann.saves().load("main").orElseThrow().bytes()).isEqualTo(SAVE);
        Town after = town();
        assertThat(after.age() - before.age()).isGreaterThanOrEqualTo(secondsDown);
        assertThat(after.coins() - before.coins()).isEqualTo(after.age() - before.age());
    }

    private Town town() {
        return ann.cities().mine("town").view(Town.class);
    }

    private static Pong pong(Room room) {
        return room.frame().view(Pong.class);
    }
}
