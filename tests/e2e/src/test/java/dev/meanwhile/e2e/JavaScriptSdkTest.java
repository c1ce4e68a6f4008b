package dev.meanwhile.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.testing.InstalledPrograms;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs {@code sdk/js/scenarios}, which are the Java SDK's scenarios in JavaScript. */
class JavaScriptSdkTest {
    private static final Pattern TITLE = Pattern.compile("(?m)^test\\(\"(.+)\",");

    @ParameterizedTest
    @ValueSource(strings = {"calls", "rooms", "builders", "assets", "tabs"})
    void passesItsScenarios(String topic, @TempDir Path folder) throws IOException, InterruptedException {
        InstalledPrograms.require("node");
        Platform platform = Platform.shared();
        Path log = folder.resolve("log");
        var command = new ProcessBuilder(
                        "node", "--experimental-websocket", "--test-reporter=spec", "scenarios/" + topic + ".test.js")
                .directory(Platform.CHECKOUT.resolve("sdk/js").toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        command.environment().put("MEANWHILE_URL", platform.url());
        command.environment().put("MEANWHILE_ADMIN_KEY", platform.adminKey());
        command.environment()
                .put("MEANWHILE_MAIL_FOLDER", platform.data().resolve("mail").toString());

        Process node = command.start();
        node.waitFor(Platform.PATIENCE.toSeconds(), TimeUnit.SECONDS);

        assertThat(node.destroyForcibly().waitFor()).as(Files.readString(log)).isZero();
    }

    @Test
    void bothSdksHaveTheSameScenarios() throws IOException {
        assertThat(inJavaScript("calls")).hasSameElementsAs(inJava(SdkCallsTest.class));
        assertThat(inJavaScript("rooms")).hasSameElementsAs(inJava(SdkRoomsTest.class));
        assertThat(inJavaScript("assets")).hasSameElementsAs(inJava(SdkAssetsTest.class));
    }

    private static List<String> inJavaScript(String topic) throws IOException {
        String source = Files.readString(Platform.CHECKOUT.resolve("sdk/js/scenarios/" + topic + ".test.js"));
        return TITLE.matcher(source)
                .results()
                .map(title -> letters(title.group(1)))
                .toList();
    }

    private static List<String> inJava(Class<?> scenarios) {
        return Stream.of(scenarios.getDeclaredMethods())
                .filter(method -> method.isAnnotationPresent(Test.class))
                .map(method -> letters(method.getName()))
                .toList();
    }

    private static String letters(String title) {
        return title.toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "");
    }
}
