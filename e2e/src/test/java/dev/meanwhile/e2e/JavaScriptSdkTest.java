package dev.meanwhile.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs {@code sdk/js/scenarios}, which are the Java SDK's scenarios in JavaScript. */
class JavaScriptSdkTest {
    @ParameterizedTest
    @ValueSource(strings = {"calls", "rooms", "assets"})
    void passesItsScenarios(String topic, @TempDir Path folder) throws IOException, InterruptedException {
        assumeTrue(hasNode(), "Node is not installed");
        Platform platform = Platform.shared();
        Path log = folder.resolve("log");
        var command = new ProcessBuilder(
                        "node", "--experimental-websocket", "--test-reporter=spec", "scenarios/" + topic + ".test.js")
                .directory(Platform.CHECKOUT.resolve("sdk/js").toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        command.environment().put("MEANWHILE_URL", platform.url());
        command.environment().put("MEANWHILE_ADMIN_KEY", platform.adminKey());

        Process node = command.start();
        node.waitFor(Platform.PATIENCE.toSeconds(), TimeUnit.SECONDS);

        assertThat(node.destroyForcibly().waitFor()).as(Files.readString(log)).isZero();
    }

    private static boolean hasNode() {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, "node")));
    }
}
