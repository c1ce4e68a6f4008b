package dev.meanwhile.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.sdk.internal.Hashes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AssetsTest {
    private static final String BIG =
            new Random(1).ints(20_000).mapToObj(Integer::toHexString).collect(Collectors.joining());
    private static final String BIG_EDITED = BIG.substring(0, 500) + "edit" + BIG.substring(500);

    @AutoClose
    final FakeServer server = new FakeServer();

    final FakeAssets service = new FakeAssets(server);

    @TempDir
    Path folder;

    @TempDir
    Path shipped;

    @BeforeEach
    void ship() throws IOException {
        Files.writeString(shipped.resolve("logo.png"), "flipped");
        Files.writeString(shipped.resolve("big.bin"), BIG);
    }

    @Test
    void aDownloadHidesTheShippedFileUntilItIsRolledBack() throws IOException {
        Assets assets = launch();
        assertThat(assets.read("logo.png")).asString().isEqualTo("flipped");
        service.serve(Map.of("logo.png", "fixed", "ui/new.txt", "new"));

        assertThat(assets.sync()).isEqualTo(new Assets.Update(List.of("logo.png", "ui/new.txt"), List.of(), 8));
        assertThat(assets.read("logo.png")).asString().isEqualTo("fixed");
        assertThat(assets.groups()).isEqualTo(Map.of("price", "low"));

        service.serve(Map.of());
        assertThat(assets.sync().removed()).containsExactly("logo.png", "ui/new.txt");
        assertThat(assets.read("logo.png")).asString().isEqualTo("flipped");
        assertThat(folder.resolve("assets/ui")).doesNotExist();
    }

    @Test
    void whenNothingChangedOnlyTheDigestIsSent() {
        service.serve(Map.of("logo.png", "fixed"));
        launch().sync();

        assertThat(launch().sync().isEmpty()).isTrue();
        assertThat(server.calls("/v1/assets/sync")).hasSize(2);
        assertThat(server.calls("/v1/assets/sync").get(1).json().keySet())
                .containsExactlyInAnyOrder("platform", "build", "digest", "nonce");
    }

    @Test
    void offlineItUsesWhatItHas() throws IOException {
        service.serve(Map.of("logo.png", "fixed"));
        launch().sync();
        server.close();

        Assets assets = launch();
        assertFails(assets, "offline");
        assertThat(assets.read("logo.png")).asString().isEqualTo("fixed");
    }

    @Test
    void aNewBuildUsesNoEarlierDownloadUntilItHasSynced() throws IOException {
        service.serve(Map.of("logo.png", "fixed"));
        launch().sync();

        Assets updated = launch(client -> client.assets("ios", "2.0", ShippedFiles.in(shipped)));
        assertThat(updated.read("logo.png")).asString().isEqualTo("flipped");
        assertThat(updated.sync()).isEqualTo(new Assets.Update(List.of("logo.png"), List.of(), 0));
        assertThat(updated.read("logo.png")).asString().isEqualTo("fixed");
    }

    @Test
    void bytesThatTheDeviceHasAreNotFetchedAgain() throws IOException {
        var files = Map.of("a", "same", "b", "same", "empty", "", "moved.bin", BIG, "Š #1 100%.txt", "odd");
        service.serve(files);
        Assets assets = launch();

        assertThat(assets.sync().bytesReceived()).isEqualTo("same".length() + "odd".length());
        for (var file : files.entrySet()) {
            assertThat(assets.read(file.getKey())).asString().isEqualTo(file.getValue());
        }
    }

    @Test
    void aSmallEditArrivesAsAPatch() throws IOException {
        service.serve(Map.of("big.bin", BIG_EDITED));
        service.offerPatch(BIG, BIG_EDITED);
        Assets assets = launch();

        assertThat(assets.sync().bytesReceived()).isLessThan(100);
        assertThat(assets.read("big.bin")).asString().isEqualTo(BIG_EDITED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"patch is noise", "patch is gone", "base is damaged", "base is gone"})
    void aPatchThatFailsFallsBackToTheWholeFile(String fault) throws IOException {
        Assets assets = launch();
        assets.sync();
        service.serve(Map.of("big.bin", BIG_EDITED));
        String patch = service.offerPatch(BIG, BIG_EDITED);
        switch (fault) {
            case "patch is noise" -> service.blobs.put(patch, "noise, and not VCDIFF".getBytes(UTF_8));
            case "patch is gone" -> server.on("/blobs/" + patch, call -> call.problem(404, "blob_not_found"));
            case "base is damaged" -> Files.writeString(shipped.resolve("big.bin"), BIG.replace('a', 'b'));
            default -> Files.delete(shipped.resolve("big.bin"));
        }

        assets.sync();
        assertThat(server.calls("/blobs/" + patch)).hasSize(1);
        assertThat(assets.read("big.bin")).asString().isEqualTo(BIG_EDITED);
    }

    @Test
    void aDownloadDamagedWithItsSizeAndTimeKeptIsFetchedAgainAtLaunch() throws IOException {
        service.serve(Map.of("logo.png", "fixed"));
        launch().sync();
        Path file = folder.resolve("assets/logo.png");
        FileTime time = Files.getLastModifiedTime(file);
        Files.setLastModifiedTime(Files.writeString(file, "faxed"), time);

        assertThat(launch().sync().changed()).containsExactly("logo.png");
        assertThat(file).hasContent("fixed");
    }

    @Test
    void aCutDownloadGoesOnFromWhereItStoppedEvenInTheNextRun() throws IOException {
        service.serve(Map.of("new.bin", BIG_EDITED));
        service.cutAfter = 60_000;
        assertFails(launch(), "offline");

        Assets assets = launch(client -> client.patience(Duration.ofSeconds(5)));
        assertThat(assets.sync().bytesReceived()).isEqualTo(BIG_EDITED.length() - 60_000);
        assertThat(service.downloadsOf(BIG_EDITED))
                .extracting(call -> call.header("Range"))
                .containsExactly(null, "bytes=60000-", "bytes=120000-");
        assertThat(assets.read("new.bin")).asString().isEqualTo(BIG_EDITED);
    }

    @Test
    void oneFileWithWrongBytesKeepsTheWholeReleaseOut() throws IOException {
        service.serve(Map.of("logo.png", "fixed", "other", "right"));
        service.blobs.put(Hashes.of("right"), "wrong".getBytes(UTF_8));
        Assets assets = launch();

        assertFails(assets, "bad_download");
        assertThat(assets.read("logo.png")).asString().isEqualTo("flipped");
    }

    @Test
    void anAnswerSignedByAnotherKeyOrForAnotherRequestIsRefused() {
        String pinned = service.publicKey();
        service.serve(Map.of("logo.png", "fixed"));
        Assets assets = launch(client -> client.assetKey(pinned));
        assertThat(assets.sync().changed()).hasSize(1);

        service.beforeSigning = answer -> answer.addProperty("nonce", "an earlier one");
        assertFails(assets, "bad_signature");
        service.beforeSigning = answer -> answer.addProperty("requestSha256", Hashes.of("altered on its way"));
        assertFails(assets, "bad_signature");

        service.beforeSigning = answer -> {};
        service.keys = FakeAssets.newKeys();
        assertFails(assets, "bad_signature");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"../x", "a/../../x", "/x", "a\\b", "C:x", ".meanwhile/assets.json", ".MeanWhile./x", "a//b"})
    void aPathThatCouldLeaveTheFolderIsRefused(String path) {
        service.serve(Map.of(path, "x"));

        assertFails(launch(), "invalid_path");
        assertThat(service.downloadsOf("x")).isEmpty();
    }

    @Test
    void itDeletesOnlyFilesThatItPutThere() throws IOException {
        Path downloads = Files.createDirectories(folder.resolve("assets/ui")).getParent();
        Files.writeString(downloads.resolve("ui/notes.txt"), "my notes");
        Files.writeString(downloads.resolve("logo.png"), "my logo");
        service.serve(Map.of("ui/a", "a", "logo.png", "fixed"));
        Assets assets = launch();
        assets.sync();
        service.serve(Map.of());
        service.beforeSigning = answer -> answer.getAsJsonArray("remove").add("ui/notes.txt");
        assets.sync();

        assertThat(downloads.resolve("ui/notes.txt")).hasContent("my notes");
        try (Stream<Path> aside = Files.walk(downloads.resolve(".meanwhile/set-aside"))) {
            assertThat(aside.filter(Files::isRegularFile).findFirst().orElseThrow())
                    .hasContent("my logo");
        }
    }

    @Test
    void itSyncsAtLaunchAndOnReturnToTheForeground() {
        service.serve(Map.of("logo.png", "fixed"));
        var changed = new CopyOnWriteArrayList<String>();
        try (Meanwhile client = Meanwhile.at(server.url(), folder)
                .assets("ios", "1.0", ShippedFiles.in(shipped))
                .onAssetsChanged(update -> changed.addAll(update.changed()))
                .open()) {
            client.account().signInAsGuest(null);
            await().until(() -> changed.equals(List.of("logo.png")));

            service.serve(Map.of("logo.png", "fixed", "later", "later"));
            client.foreground();
            await().until(() -> changed.equals(List.of("logo.png", "later")));
        }
    }

    private static void assertFails(Assets assets, String code) {
        assertThatThrownBy(assets::sync).hasFieldOrPropertyWithValue("code", code);
    }

    private Assets launch() {
        return launch(client -> client);
    }

    private Assets launch(UnaryOperator<Meanwhile.Builder> changes) {
        Meanwhile client = changes.apply(server.client(folder).assets("ios", "1.0", ShippedFiles.in(shipped)))
                .open();
        client.account().signInAsGuest(null);
        return client.assets();
    }
}
