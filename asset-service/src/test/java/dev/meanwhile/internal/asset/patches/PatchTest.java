package dev.meanwhile.internal.asset.patches;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.asset.Studio;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.InstalledPrograms;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class PatchTest extends Studio {
    private final Session player = newPlayer();

    @Test
    void theFirstFixOfARegisteredBuildIsAPatchThatXdeltaDecodes(@TempDir Path folder) throws Exception {
        byte[] shipped = noise(10, 1 << 20);
        byte[] fixed = edited(shipped, 500_000);
        Map<String, String> build = Map.of("logo.png", upload(shipped));
        admin().put("/admin/v1/builds/ios/1.0", Map.of("files", build)).ok();
        ship("fix", Map.of("logo.png", upload(fixed)));
        awaitPatches();
        Counter saved = service()
                .bean(MeterRegistry.class)
                .get("meanwhile.patches.saved")
                .counter();
        double savedBefore = saved.count();

        JsonNode patch = sync(player, build, Map.of()).at("/download/0/patch");

        byte[] bytes = fetch(patch);
        assertThat(patch.path("base").asString()).isEqualTo(Sha256.of(shipped));
        assertThat(bytes).hasSize(patch.path("size").asInt()).hasSizeLessThan(2000);
        assertThat(saved.count() - savedBefore).isEqualTo(fixed.length - bytes.length);
        assertThat(xdelta(folder, shipped, bytes)).isEqualTo(Sha256.of(fixed));
    }

    @Test
    void aPatchOfSeveralWindowsIsMadeWhenADeviceTurnsUpWithAKnownFile(@TempDir Path folder) throws Exception {
        byte[] had = noise(11, 5 << 20);
        byte[] fixed = edited(Arrays.copyOfRange(had, 1000, had.length), 4_000_000);
        Map<String, String> downloaded = Map.of("world.bin", upload(had));
        ship("fix", Map.of("world.bin", upload(fixed)));
        assertThat(sync(player, Map.of(), downloaded).at("/download/0").has("patch"))
                .isFalse();
        awaitPatches();

        byte[] patch = fetch(sync(player, Map.of(), downloaded).at("/download/0/patch"));

        assertThat(patch).hasSizeLessThan(2000);
        assertThat(xdelta(folder, had, patch)).isEqualTo(Sha256.of(fixed));
    }

    @Test
    void theSmallerOfTwoPatchesIsOfferedAndNoneThatIsNoSmallerThanTheFile() {
        byte[] original = noise(12, 50_000);
        String shipped = upload(original);
        String earlier = upload(edited(edited(original, 10), 20_000));
        String unrelated = upload(noise(13, 50_000));
        publish("earlier", Map.of("a", earlier, "b", unrelated));
        ship("fix", Map.of("a", upload(edited(original, 40_000)), "b", shipped));
        admin().put("/admin/v1/builds/ios/1.1", Map.of("files", Map.of("a", shipped)))
                .ok();
        awaitPatches();

        JsonNode both = sync(player, Map.of("a", shipped), Map.of("a", earlier, "b", unrelated));
        JsonNode damaged = sync(player, Map.of(), Map.of("a", Sha256.of("damaged")));

        assertThat(both.at("/download/0/patch/base").asString()).isEqualTo(shipped);
        assertThat(both.at("/download/1").has("patch")).isFalse();
        assertThat(damaged.at("/download/0").has("patch")).isFalse();
    }

    private static byte[] edited(byte[] file, int place) {
        byte[] copy = file.clone();
        System.arraycopy(noise(place, 100), 0, copy, place, 100);
        return copy;
    }

    private static void awaitPatches() {
        var waiting = service().bean(JdbcClient.class).sql("select count(*) from patch where due_at is not null");
        await().atMost(Duration.ofMinutes(1))
                .until(() -> waiting.query(Integer.class).single() == 0);
    }

    private static byte[] fetch(JsonNode patch) {
        return new Caller(patch.path("url").asString()).get("").is(200).bytes();
    }

    /** The hash of what xdelta3 makes of them. */
    private static String xdelta(Path folder, byte[] base, byte[] patch) throws Exception {
        Files.write(folder.resolve("base"), base);
        Files.write(folder.resolve("patch"), patch);
        InstalledPrograms.require("xdelta3");
        Process process = new ProcessBuilder("xdelta3", "-d", "-s", "base", "patch", "result")
                .directory(folder.toFile())
                .start();
        assertThat(process.waitFor(30, TimeUnit.SECONDS)).isTrue();
        assertThat(process.exitValue())
                .as(new String(process.getErrorStream().readAllBytes(), UTF_8))
                .isZero();
        return Sha256.of(Files.readAllBytes(folder.resolve("result")));
    }
}
