package dev.meanwhile.e2e.release;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.google.gson.JsonObject;
import dev.meanwhile.e2e.Platform;
import dev.meanwhile.engine.LocalServer;
import dev.meanwhile.engine.Player;
import dev.meanwhile.internal.launcher.MeanwhileCommand;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.sdk.Cities;
import dev.meanwhile.sdk.LocalRooms;
import dev.meanwhile.sdk.Meanwhile;
import dev.meanwhile.sdk.MeanwhileException;
import dev.meanwhile.sdk.Room;
import dev.meanwhile.sdk.Rooms;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;

/** What a release stored opens and plays on, and the games that were compiled against it run. */
class ReleasedDataTest {
    @AutoClose
    private final Platform platform = new Platform();

    @AutoClose
    private Meanwhile ann;

    @TempDir
    Path device;

    private Release.Notes notes;

    @ParameterizedTest
    @MethodSource("dev.meanwhile.e2e.release.Release#all")
    void aBackupRestoresAndPlaysOn(Release release) throws IOException {
        notes = release.notes();
        restoreAndStart(release);
        FileSystemUtils.copyRecursively(release.device(), device);
        ann = Plays.device(platform, device);

        notes.answers()
                .forEach((path, then) ->
                        holds(path, then, platform.admin().get(path).ok()));
        theDeviceKeepsItsPlayerSaveAndAssets();
        whatWasPaidIsNotPaidAgain();
        theTownKeepsItsHousesAndItsBuilder();
        theAirlineEndsItsTurn(ann.rooms().join("airline", Rooms.Join.room(notes.airline()), frame -> {}), 2, 2);
        theStudiosGamesRun();
        assertThat(platform.log()).doesNotContain("ERROR");
    }

    @ParameterizedTest
    @MethodSource("dev.meanwhile.e2e.release.Release#all")
    void anOfflineSavePlaysOn(Release release) throws IOException {
        LocalServer server = LocalServer.open(Plays.AIRLINE, Files.readAllBytes(release.offlineSave()));
        theAirlineEndsItsTurn(LocalRooms.join(server, Player.of("me", "Ann"), frame -> {}), 1, 1);
    }

    private void restoreAndStart(Release release) {
        Platform.Exit restored = platform.run("restore", release.backup().toString());
        assertThat(restored.code()).as(restored.err()).isZero();
        String classPath = Platform.classPath()
                + File.pathSeparator
                + Path.of("target", "test-classes").toAbsolutePath();
        platform.runBy(Platform.java(MeanwhileCommand.class, classPath).toArray(String[]::new))
                .withVariable("SPRING_MAIN_SOURCES", PastClock.class.getName())
                .withVariable(PastClock.STARTS_AT, notes.at().plusSeconds(10).toString())
                .with("--games", release.games().toString())
                .start();
    }

    private void theDeviceKeepsItsPlayerSaveAndAssets() throws IOException {
        assertThat(ann.account().playerId()).contains(notes.ann());
        assertThat(ann.assets().read("logo.txt")).asString().isEqualTo("first");
        assertThat(ann.assets().sync().changed()).isEmpty();
        var saved = ann.saves().save("main", "level 3".getBytes(UTF_8), conflict -> {
            throw new AssertionError("The device forgot which version it had.");
        });
        assertThat(saved.version()).isEqualTo(3);
        Caller asAnn = platform.anonymous().bearing(ann.account().accessToken());
        assertThat(asAnn.get("/v1/saves/main/versions/1").text()).isEqualTo("level 1");
    }

    private void whatWasPaidIsNotPaidAgain() {
        Map<String, Long> before = ann.shop().inventory();
        Plays.buy(ann, "coin-pouch", "pouch");
        platform.admin()
                .with("Idempotency-Key", "ticket-1")
                .post(
                        "/admin/v1/players/" + notes.ann() + "/grants",
                        Map.of("changes", Map.of("gems", 7), "reason", "Sorry"))
                .ok();
        assertThat(ann.shop().inventory()).isEqualTo(before);

        Plays.buy(ann, "coin-pouch", "another pouch");
        assertThat(ann.shop().inventory()).containsEntry("gems", before.get("gems") - 5);
    }

    private void theTownKeepsItsHousesAndItsBuilder() {
        Cities.City town = ann.cities().mine("town");
        assertThat(town.view().getAsJsonObject("buildings").size()).isEqualTo(2);
        assertThat(town.view().get("age").getAsLong()).isBetween(3600L, 7200L);

        var credentials = Map.of(
                "playerId",
                notes.bob().path("playerId"),
                "guestSecret",
                notes.bob().path("guestSecret"));
        String bob = platform.anonymous()
                .post("/v1/auth/sign-in", credentials)
                .ok()
                .path("accessToken")
                .asString();
        JsonNode built = platform.anonymous()
                .bearing(bob)
                .keyed()
                .post(
                        "/v1/cities/" + town.id() + "/commands",
                        Map.of("type", "build", "building", "house", "x", 5, "y", 4))
                .ok();
        assertThat(built.at("/view/buildings")).hasSize(3);
    }

    /** The player had ordered a plane in the turn that was interrupted. */
    private static void theAirlineEndsItsTurn(Room room, int turn, int planes) {
        Plays.endTurn(room, turn);
        JsonObject company = room.frame().view().getAsJsonObject("companies").getAsJsonObject(room.you());
        assertThat(company.getAsJsonObject("planes").asMap().values())
                .singleElement()
                .matches(count -> count.getAsInt() == planes);
    }

    private void theStudiosGamesRun() {
        Room cards = ann.rooms().join("high-card", Rooms.Join.room(notes.cards()), frame -> {});
        Plays.layLowestCard(cards);
        assertThat(cards.frame().view().getAsJsonObject("seats").asMap().values())
                .extracting(seat -> seat.getAsJsonObject().get("tricks").getAsInt())
                .containsExactlyInAnyOrder(0, 1);

        String reward = ann.cities().mine("daily-reward").id();
        assertThatThrownBy(() -> ann.cities().command(reward, Map.of("type", "claim")))
                .isInstanceOfSatisfying(
                        MeanwhileException.class, e -> assertThat(e.code()).isEqualTo("already_claimed"));

        Caller newcomer = platform.newGuest();
        String theirs =
                newcomer.get("/v1/city?type=daily-reward").ok().path("id").asString();
        newcomer.keyed()
                .post("/v1/cities/" + theirs + "/commands", Map.of("type", "claim"))
                .ok();
        await().until(() -> newcomer.get("/v1/inventory").text().contains("coins"));

        String mine = ann.cities().mine("mine").id();
        platform.admin()
                .post("/admin/v1/cities/" + mine + "/skip", Map.of("seconds", 86_400))
                .ok();
        assertThat(ann.cities().command(mine, Map.of("type", "hire")).view().has("trainingSeconds"))
                .isTrue();
    }

    /** An answer may gain fields, and keeps every one that it had. */
    private static void holds(String place, JsonNode then, JsonNode now) {
        if (then.isObject()) {
            then.forEachEntry((name, value) -> holds(place + " " + name, value, now.path(name)));
        } else if (then.isArray()) {
            assertThat(now).as(place).hasSize(then.size());
            for (int i = 0; i < then.size(); i++) {
                holds(place + " " + i, then.get(i), now.get(i));
            }
        } else {
            assertThat(now).as(place).isEqualTo(then);
        }
    }
}
