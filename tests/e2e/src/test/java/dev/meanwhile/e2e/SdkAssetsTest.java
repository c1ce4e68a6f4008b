package dev.meanwhile.e2e;

import static dev.meanwhile.e2e.Devices.PATIENCE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.sdk.Assets;
import dev.meanwhile.sdk.Meanwhile;
import dev.meanwhile.sdk.ShippedFiles;
import dev.meanwhile.sdk.internal.Hashes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPairGenerator;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

/** Assets through the SDK, as the command line published them. Each test has its own platform name. */
class SdkAssetsTest {
    private static final int MIB = 1 << 20;

    private final Platform platform = Platform.shared();

    @AutoClose
    private final Devices devices = new Devices();

    @TempDir
    Path studio;

    @TempDir
    Path shipped;

    @Test
    void theFirstFixOfAHundredBytesInAMebibyteDownloadsUnderTwoKilobytes() throws IOException {
        byte[] model = new byte[MIB];
        new Random(1).nextBytes(model);
        Files.write(shipped.resolve("model.glb"), model);
        for (int i = 0; i < 50; i++) {
            Files.writeString(shipped.resolve("sprite-" + i), "the same");
        }
        Arrays.fill(model, 500_000, 500_100, (byte) 7);
        Files.write(studio.resolve("model.glb"), model);
        run("register-build", shipped, "--platform=patch", "--build=1.0");
        run("publish", studio, "--name=small-edit", "--platform=patch", "--percent=100");
        awaitPatchFrom(Hashes.of(shipped.resolve("model.glb")));

        String key = platform.anonymous()
                .get("/v1/assets/key")
                .ok()
                .path("publicKey")
                .asString();
        try (var network = new BadNetwork(platform)) {
            Assets assets = devices.guest(
                            network.url(),
                            "Ann",
                            game -> game.assets("patch", "1.0", ShippedFiles.in(shipped))
                                    .assetKey(key))
                    .assets();
            long before = network.bytesReceived();
            assertThat(assets.sync().changed()).containsExactly("model.glb");
            assertThat(network.bytesReceived() - before)
                    .as("with headers and the sync's answer")
                    .isLessThan(2_000);
            assertThat(assets.read("model.glb")).isEqualTo(model);

            before = network.bytesSent() + network.bytesReceived();
            assertThat(assets.sync().isEmpty()).isTrue();
            assertThat(network.bytesSent() + network.bytesReceived() - before).isLessThan(1_500);
        }
    }

    @Test
    void aDownloadThatIsCutGoesOnAndARollbackTakesItAway() throws IOException {
        byte[] music = new byte[MIB];
        new Random(2).nextBytes(music);
        Files.write(studio.resolve("Š #1 100%.ogg"), music);
        Files.write(studio.resolve("empty"), new byte[0]);
        Files.writeString(studio.resolve(".secret"), "skipped");
        assertThat(run("publish", studio, "--name=music", "--platform=radio", "--percent=100%")
                        .path("uploaded")
                        .asInt())
                .isPositive();
        assertThat(run("publish", studio, "--name=music-again").path("uploaded").asInt())
                .isZero();
        assertThat(run("list", "music").path("items").findValuesAsString("path"))
                .containsExactlyInAnyOrder("empty", "Š #1 100%.ogg");

        try (var network = new BadNetwork(platform)) {
            Assets assets = devices.guest(
                            network.url(), "Ann", game -> game.assets("radio", "1.0", ShippedFiles.none()))
                    .assets();
            network.cutAfterReceiving(MIB / 2);
            assertThat(assets.sync().bytesReceived()).isEqualTo(MIB);
            assertThat(network.cuts()).isOne();
            assertThat(assets.read("Š #1 100%.ogg")).isEqualTo(music);

            run("rollout", "music", "--percent=0");
            assertThat(assets.sync().removed()).containsExactlyInAnyOrder("empty", "Š #1 100%.ogg");
        }
    }

    @Test
    void downloadsOutlastTheRunButANewBuildUsesNoneUntilItHasSynced() throws IOException {
        publishALogo("arcade");
        launch("arcade", "1.0").sync();
        assertThat(launch("arcade", "1.0").read("logo")).asString().isEqualTo("new");

        Assets updated = launch("arcade", "1.1");
        assertThat(updated.read("logo")).asString().isEqualTo("shipped");
        assertThat(updated.sync()).isEqualTo(new Assets.Update(List.of("logo"), List.of(), 0));
    }

    @Test
    void aLaunchSyncsByItselfAndADamagedDownloadIsFetchedAgainOnReturnToTheForeground(@TempDir Path device)
            throws IOException {
        publishALogo("handheld");
        var changes = new AtomicInteger();
        try (Meanwhile ann = Meanwhile.at(platform.url(), device)
                .assets("handheld", "1.0", ShippedFiles.in(shipped))
                .onAssetsChanged(update -> changes.incrementAndGet())
                .open()) {
            ann.account().signInAsGuest("Ann");
            await().atMost(PATIENCE).until(() -> changes.get() == 1);

            Files.writeString(ann.assets().downloaded("logo").orElseThrow(), "?");
            ann.foreground();
            await().atMost(PATIENCE).until(() -> changes.get() == 2);
            assertThat(ann.assets().read("logo")).asString().isEqualTo("new");
        }
    }

    @Test
    void aSyncThatAnotherKeySignedIsNotBelieved() throws GeneralSecurityException {
        byte[] key = KeyPairGenerator.getInstance("Ed25519")
                .generateKeyPair()
                .getPublic()
                .getEncoded();
        Meanwhile ann = devices.guest(
                platform.url(), "Ann", game -> game.assetKey(Base64.getEncoder().encodeToString(key)));

        assertThatThrownBy(ann.assets()::sync).hasFieldOrPropertyWithValue("code", "bad_signature");
    }

    private void publishALogo(String platformName) throws IOException {
        Files.writeString(shipped.resolve("logo"), "shipped");
        Files.writeString(studio.resolve("logo"), "new");
        run("publish", studio, "--name=" + platformName, "--platform=" + platformName, "--percent=100");
    }

    private Assets launch(String platformName, String build) {
        return devices.guest(platform.url(), "Ann", game -> game.assets(platformName, build, ShippedFiles.in(shipped)))
                .assets();
    }

    private void awaitPatchFrom(String base) {
        Caller other = platform.newGuest();
        var request = Map.of(
                "platform", "patch", "build", "1.0", "shipped", Map.of("model.glb", base), "downloaded", Map.of());
        await().atMost(PATIENCE)
                .until(() -> other.post("/v1/assets/sync", request)
                        .ok()
                        .at("/download/0")
                        .has("patch"));
    }

    private JsonNode run(Object... arguments) {
        return AssetsCommands.run(platform::run, arguments);
    }
}
