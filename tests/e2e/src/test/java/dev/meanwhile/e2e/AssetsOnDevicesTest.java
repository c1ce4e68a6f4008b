package dev.meanwhile.e2e;

import static dev.meanwhile.e2e.Devices.PATIENCE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.sdk.Assets;
import dev.meanwhile.sdk.Meanwhile;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;

/** From a studio's folder to a device, through the command line and the gateway. Each test has its own platform name. */
class AssetsOnDevicesTest {
    private static final int MIB = 1 << 20;

    private final Platform platform = Platform.shared();

    @AutoClose
    private final Devices devices = new Devices();

    @TempDir
    Path studio;

    @TempDir
    Path device;

    @Test
    @Tag("long")
    void halfAGibibytePassesBothWaysWithHalfThatHeapAndAKilledSyncResumes() throws IOException {
        assertThat(Platform.SMALL_JVM).contains("-Xmx256m");
        Path film = studio.resolve("film.mp4");
        try (var file = new RandomAccessFile(film.toFile(), "rw")) {
            for (int mib = 0; mib < 512; mib++) {
                file.seek((mib + 1L) * MIB - Integer.BYTES);
                file.writeInt(mib);
            }
        }
        AssetsCommands.run(platform::runApart, "publish", studio, "--name=film", "--platform=cinema", "--percent=100");

        try (Platform.Background sync = platform.begin("assets", "sync", device.toString(), "--platform=cinema")) {
            await().atMost(PATIENCE).pollInterval(Duration.ofMillis(10)).until(() -> staged() > MIB);
            sync.kill();
        }
        long alreadyHere = staged();
        assertThat(device.resolve("film.mp4")).doesNotExist();

        JsonNode resumed = AssetsCommands.run(platform::runApart, "sync", device, "--platform=cinema");
        assertThat(resumed.path("bytesReceived").asLong()).isEqualTo(512L * MIB - alreadyHere);
        assertThat(Files.mismatch(device.resolve("film.mp4"), film)).isEqualTo(-1);
    }

    @Test
    void aReleaseGoesToThePlayersInASpreadsheet() throws IOException {
        Meanwhile tester = devices.guest(platform.url(), "Tester");
        Assets stranger = devices.guest(platform.url(), "Stranger").assets();
        Files.writeString(studio.resolve("beta.txt"), "new");
        String sheet = "\uFEFFName;Id\r\nTester;" + tester.account().playerId().orElseThrow() + "\r\n";
        Path list = Files.writeString(device.resolve("testers.csv"), sheet + "Typo;4711\r\n");

        Platform.Exit typo = platform.run("assets", "publish", studio.toString(), "--name=beta", "--players=" + list);
        assertThat(typo.err()).contains("line 3");
        platform.admin().get("/admin/v1/releases/beta").is(404);

        Files.writeString(list, sheet);
        AssetsCommands.run(platform::run, "publish", studio, "--name=beta", "--players=" + list);
        assertThat(tester.assets().sync().changed()).containsExactly("beta.txt");
        assertThat(stranger.sync().isEmpty()).isTrue();
    }

    @Test
    void aWatchedEditReachesOnlyTheDevelopersDevicesAndOnlyUntilTheWatchStops() throws IOException {
        Meanwhile developer = devices.guest(platform.url(), "Dev");
        Assets stranger = devices.guest(platform.url(), "Stranger").assets();
        Path logo = Files.writeString(studio.resolve("logo.txt"), "first");
        String player = developer.account().playerId().orElseThrow();

        try (Platform.Background watch = platform.begin("assets", "watch", studio.toString(), "--player=" + player)) {
            awaitLogo(developer.assets(), "first");
            Path rules = Files.writeString(
                    Files.createDirectory(studio.resolve("town")).resolve("rules.json"), "{");
            await().atMost(PATIENCE).until(() -> watch.output().contains("town/rules.json"));
            Files.delete(rules);
            Files.writeString(logo, "second");
            awaitLogo(developer.assets(), "second");
            assertThat(stranger.sync().isEmpty()).isTrue();
            watch.stop();
        }
        assertThat(developer.assets().sync().removed()).containsExactly("logo.txt");
        assertThat(platform.admin().get("/admin/v1/releases").text()).doesNotContain("watch-");
    }

    @Test
    void aPlainWatchReachesThisMachinesGuestsAndRepublishesTheShopOnlyWhenItChanges() throws IOException {
        Path logo = Files.writeString(studio.resolve("logo.txt"), "first");
        Path shop = Files.writeString(studio.resolve("shop.json"), "{\"offers\": []}");
        Assets stranger = devices.guest(platform.url(), "Stranger").assets();
        FileSystemUtils.deleteRecursively(platform.data().resolveSibling("state"));

        try (Platform.Background watch = platform.begin("assets", "watch", studio.toString())) {
            await().atMost(PATIENCE).until(() -> watch.output().contains("assets sync"));
            try (Platform.Background sync = platform.begin("assets", "sync", device.toString(), "--follow")) {
                awaitOnDevice("shop.json", Files.readString(shop), sync);
                List<String> first = releasesWithTheShop();

                Files.writeString(logo, "second");
                awaitOnDevice("logo.txt", "second", sync);
                assertThat(releasesWithTheShop()).hasSize(1).isEqualTo(first);

                Files.writeString(shop, "{\"offers\":[]}");
                awaitOnDevice("shop.json", Files.readString(shop), sync);
                assertThat(stranger.sync().isEmpty()).isTrue();
            }
            watch.stop();
        }
        assertThat(releasesWithTheShop()).isEmpty();
    }

    private void awaitOnDevice(String path, String text, Platform.Background sync) {
        await().atMost(PATIENCE)
                .ignoreExceptions()
                .untilAsserted(
                        () -> assertThat(device.resolve(path)).as(sync::output).hasContent(text));
    }

    private List<String> releasesWithTheShop() {
        return platform.admin()
                .get("/admin/v1/releases")
                .ok()
                .path("items")
                .valueStream()
                .filter(release -> !release.path("serverFiles").isEmpty())
                .map(release -> release.path("name").asString())
                .filter(name -> name.startsWith("watch-"))
                .toList();
    }

    private static void awaitLogo(Assets assets, String text) {
        await().atMost(PATIENCE).untilAsserted(() -> {
            assets.sync();
            assertThat(assets.downloaded("logo.txt"))
                    .hasValueSatisfying(file -> assertThat(file).hasContent(text));
        });
    }

    private long staged() {
        File[] files = device.resolve(".meanwhile/staging").toFile().listFiles();
        return files == null ? 0 : Stream.of(files).mapToLong(File::length).sum();
    }
}
