package dev.meanwhile.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.testing.InstalledPrograms;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.util.FileSystemUtils;

/** The client in {@code examples/godot}, which uses no SDK and changes none of the engine's settings. */
class GodotTest {
    private static final String GODOT = "godot3-server";

    @TempDir
    Path folder;

    @Test
    void signsInSavesBuysAndPlaysThroughTraefik() throws IOException {
        InstalledPrograms.require(GODOT);
        FileSystemUtils.copyRecursively(Platform.CHECKOUT.resolve("examples/godot"), folder.resolve("project"));
        Platform platform = Platform.shared();
        try (var traefik = Traefik.before(platform, folder)) {
            traefik.awaitReady();

            String first = launch(traefik);
            assertThat(first)
                    .containsSubsequence(
                            "Saved launch 1 as version 1",
                            "Bought welcome-gift",
                            "Bought coin-pouch",
                            "Moved my paddle by 15");

            String player = first.replaceFirst("(?s).*Signed in as (\\S+).*", "$1");
            assertThat(launch(traefik)).contains("Signed in as " + player, "Saved launch 2 as version 2");
            var inventory = platform.admin()
                    .get("/admin/v1/players/" + player + "/inventory")
                    .ok();
            assertThat(inventory.findPath("coins").asInt()).isEqualTo(350);
            assertThat(inventory.findPath("gems").asInt()).isEqualTo(5);
        }
    }

    private String launch(Traefik traefik) throws IOException {
        Path log = folder.resolve("godot.log");
        var command = new ProcessBuilder(
                        GODOT, "--path", folder.resolve("project").toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        command.environment().put("MEANWHILE_URL", traefik.url());
        command.environment().put("HOME", folder.toString());
        command.environment().keySet().removeIf(name -> name.startsWith("XDG_"));
        try (var godot = new Platform.Background(command.start(), log)) {
            assertThat(godot.type("")).as(godot::output).isZero();
            assertThat(godot.output()).doesNotContain("SCRIPT ERROR");
            return godot.output();
        }
    }
}
