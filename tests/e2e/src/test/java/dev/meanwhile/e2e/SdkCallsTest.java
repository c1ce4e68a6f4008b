package dev.meanwhile.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.sdk.Account;
import dev.meanwhile.sdk.Frame;
import dev.meanwhile.sdk.Leaderboards;
import dev.meanwhile.sdk.Meanwhile;
import dev.meanwhile.sdk.MeanwhileException;
import dev.meanwhile.sdk.Room;
import dev.meanwhile.sdk.Rooms;
import dev.meanwhile.sdk.Saves;
import dev.meanwhile.sdk.Shop;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The SDK's calls against the real platform, over a network that is slow and loses answers. */
class SdkCallsTest {
    private final Platform platform = Platform.shared();

    @AutoClose
    private final BadNetwork network = new BadNetwork(platform).delaying(Duration.ofMillis(5));

    @AutoClose
    private final Devices devices = new Devices();

    private final Meanwhile ann = devices.guest(network.url(), "Ann");
    private final String annsId = ann.account().playerId().orElseThrow();

    @Test
    void aPurchaseWhoseAnswerIsLostIsPaidOnce() {
        var grant = Map.of("changes", Map.of("coins", 250), "reason", "test");
        platform.admin()
                .keyed()
                .post("/admin/v1/players/" + annsId + "/grants", grant)
                .ok();
        Shop.Offer gem = ann.shop().offers().stream()
                .filter(offer -> offer.id().equals("gem"))
                .findFirst()
                .orElseThrow();

        network.loseNextAnswer();
        assertThat(ann.shop().buy(gem)).isEqualTo(Map.of("coins", 150L, "gems", 1L));
        assertThat(network.cuts()).isOne();
        assertThat(ann.shop().buy(gem)).isEqualTo(ann.shop().inventory());
        assertThatThrownBy(() -> ann.shop().buy(gem)).hasFieldOrPropertyWithValue("code", "insufficient_funds");
    }

    @Test
    void aSaveWhoseAnswerIsLostMakesOneVersion() {
        assertThat(ann.saves().load("main")).isEmpty();
        network.loseNextAnswer();
        ann.saves().save("main", bytes("one"), SdkCallsTest::noConflict);

        assertThat(network.cuts()).isOne();
        assertThat(ann.saves().slots()).extracting(Saves.Version::version).containsExactly(1L);
    }

    @Test
    void aDeviceIsNotInConflictWithAnUploadOfItsOwnThatItGaveUpOn() {
        Meanwhile impatient = devices.guest(network.url(), "Ann", game -> game.patience(Duration.ZERO));
        network.loseNextAnswer();
        assertThatThrownBy(() -> impatient.saves().save("main", bytes("one"), SdkCallsTest::noConflict))
                .hasFieldOrPropertyWithValue("code", "offline");

        Saves nextLaunch = devices.guest(network.url(), "Ann").saves();
        assertThat(nextLaunch
                        .save("main", bytes("two"), SdkCallsTest::noConflict)
                        .version())
                .isEqualTo(2);
    }

    @Test
    void aFreshInstallCannotReplaceASaveThatItNeverRead() {
        ann.saves().save("main", bytes("level 9"), SdkCallsTest::noConflict);
        Meanwhile tablet = devices.open(network.url(), "tablet", game -> game);
        assertThat(tablet.account().signInWithCode(ann.account().newTransferCode()))
                .isEqualTo(annsId);

        Saves.Save kept = tablet.saves().save("main", bytes("empty"), Saves.Conflict::theirs);
        assertThat(kept.bytes()).asString().isEqualTo("level 9");
        assertThat(kept.version()).isEqualTo(1);

        tablet.saves().save("main", bytes("level 10"), SdkCallsTest::noConflict);
        ann.saves()
                .save(
                        "main",
                        bytes("a hat"),
                        both -> bytes(new String(both.theirs(), UTF_8) + ", " + new String(both.mine(), UTF_8)));
        assertThat(tablet.saves().load("main").orElseThrow().bytes()).asString().isEqualTo("level 10, a hat");
        assertThat(tablet.saves().restore("main", 1).bytes()).asString().isEqualTo("level 9");
        assertThat(ann.saves().history("main"))
                .extracting(Saves.Version::cause)
                .containsExactly("restore", "upload", "upload", "upload");
    }

    @Test
    void aGuestComesBackAfterSigningOutAndByEmailElsewhereUntilDeleted() {
        ann.account().signOut();
        assertThatThrownBy(ann.shop()::inventory).hasFieldOrPropertyWithValue("code", "signed_out");
        assertThat(ann.account().signInAsGuest(null)).isEqualTo(annsId);

        ann.account().rename("Annie");
        ann.account().linkEmail(annsId + "@example.com", "a long passphrase");
        Account elsewhere = devices.open(network.url(), "tablet", game -> game).account();
        elsewhere.signInWithEmail(annsId + "@example.com", "a long passphrase");
        assertThat(elsewhere.profile().get("name").getAsString()).isEqualTo("Annie");

        ann.account().delete();
        assertThat(ann.account().signInAsGuest(null)).isNotEqualTo(annsId);
    }

    @Test
    void aDeviceThatAnotherSignsOutStaysSignedOutUntilSomebodySignsIn() {
        Account tablet = devices.open(network.url(), "tablet", game -> game.deviceName("Kitchen"))
                .account();
        tablet.signInWithCode(ann.account().newTransferCode());
        Account.Device listed = ann.account().devices().get(0);
        assertThat(listed.name()).isEqualTo("Kitchen");
        assertThat(ann.account().devices()).noneMatch(device -> device.name().isEmpty());

        ann.account().signOutDevice(listed.id());
        assertThatThrownBy(tablet::profile).hasFieldOrPropertyWithValue("code", "invalid_credentials");
        assertThatThrownBy(() -> tablet.signInAsGuest(null)).hasFieldOrPropertyWithValue("code", "invalid_credentials");
        assertThatThrownBy(tablet::profile).hasFieldOrPropertyWithValue("code", "signed_out");
        assertThat(tablet.signedOut()).contains(new Account.SignedOut(annsId, "signed_out"));

        assertThat(tablet.signInWithCode(ann.account().newTransferCode())).isEqualTo(annsId);
        tablet.signOutOtherDevices();
        assertThatThrownBy(ann.account()::profile).hasFieldOrPropertyWithValue("code", "invalid_credentials");
        assertThat(ann.account().signInAsNewGuest(null)).isNotEqualTo(annsId);
    }

    @Test
    void aPasswordResetSignsEveryDeviceOut() {
        String email = annsId + "@example.com";
        ann.account().linkEmail(email, "a long passphrase");
        platform.awaitCodeMailedTo(email);
        Account elsewhere = devices.open(network.url(), "tablet", game -> game).account();
        elsewhere.forgotPassword(email);
        elsewhere.resetPassword(platform.awaitCodeMailedTo(email), "another passphrase");

        assertThatThrownBy(ann.account()::profile).hasFieldOrPropertyWithValue("code", "invalid_credentials");
        assertThat(ann.account().signInWithEmail(email, "another passphrase")).isEqualTo(annsId);
        assertThat(ann.account().signedOut()).isEmpty();
    }

    @Test
    void aBannedPlayerIsToldWhyAndUntilWhenInARoomToo() {
        var ended = new CompletableFuture<MeanwhileException>();
        ann.rooms().join("airline", Rooms.Join.newPrivateRoom(), new Room.Listener() {
            @Override
            public void onFrame(Frame frame) {}

            @Override
            public void onEnd(MeanwhileException reason) {
                ended.complete(reason);
            }
        });
        var ban = new MeanwhileException.Ban("Cheating", Instant.parse("2999-01-01T00:00:00Z"));
        platform.admin().post("/admin/v1/players/" + annsId + "/ban", ban).ok();

        assertThat(catchThrowableOfType(MeanwhileException.class, ann.account()::profile)
                        .ban())
                .contains(ban);
        assertThat(Devices.answerTo(ended).ban()).contains(ban);
    }

    @Test
    void aSaveKeepsItsLabel() {
        ann.saves().save("main", bytes("one"), SdkCallsTest::noConflict, "Level 3 & 4+ 🫶");

        assertThat(ann.saves().slots().get(0).label()).isEqualTo("Level 3 & 4+ 🫶");
    }

    @Test
    void aLeaderboardShowsThePartAroundMe() {
        platform.admin()
                .put("/admin/v1/leaderboards/pong-wins/scores/" + annsId, Map.of("score", 9_000))
                .ok();

        var first = new Leaderboards.Entry(1, annsId, "Ann", 9_000);
        assertThat(ann.leaderboards().top("pong-wins", 1)).containsExactly(first);
        assertThat(ann.leaderboards().aroundMe("pong-wins", 3)).contains(first);
        assertThatThrownBy(() -> ann.leaderboards().submit("pong-wins", 1))
                .hasFieldOrPropertyWithValue("code", "server_scores_only");
    }

    @Test
    void eventsOutlastBeingOfflineAndCountOnce() {
        String experiment = "/admin/v1/experiments/sdk-events";
        platform.admin().post("/admin/v1/experiments", """
                {"key": "sdk-events", "enroll": "new-players", "percent": 100,
                 "groups": [{"name": "a", "weight": 1}, {"name": "b", "weight": 1}],
                 "metrics": [{"name": "laps", "event": "lap", "kind": "sum"}]}""").ok();
        platform.admin().post(experiment + "/start", "{}").ok();
        Meanwhile bob = devices.guest(network.url(), "Bob", game -> game.patience(Duration.ZERO));
        await().until(() ->
                bob.assets().sync().isEmpty() && bob.assets().groups().containsKey("sdk-events"));

        network.goOffline();
        bob.events().track("lap", 30);
        bob.events().track("lap", 12);
        assertThatThrownBy(bob.events()::flush).hasFieldOrPropertyWithValue("code", "offline");
        network.goOnline();
        network.loseNextAnswer();
        devices.guest(network.url(), "Bob").events().flush();

        assertThat(platform.admin().get(experiment + "/export").text().lines())
                .filteredOn(row -> row.contains(bob.account().playerId().orElseThrow()))
                .singleElement()
                .matches(row -> row.matches(".*,42(\\.0*)?(,.*)?"));
        platform.admin().post(experiment + "/stop", "{}").ok();
    }

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }

    private static byte[] noConflict(Saves.Conflict conflict) {
        throw new AssertionError("A conflict, caused by " + conflict.cause());
    }
}
