package dev.meanwhile.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The script in a small checkout, with stand-ins for Maven and the JDK. */
class RebuildTest {
    @TempDir
    Path checkout;

    @Test
    void buildsOnlyWhenSourcesHaveChanged() throws IOException {
        Files.copy(Platform.CHECKOUT.resolve("meanwhile"), checkout.resolve("meanwhile"));
        write("ops/java-options", "");
        tool("java", "echo 'openjdk version \"21.0.1\"'");
        tool("jar", "mkdir meanwhile; touch meanwhile/meanwhile");
        tool("mvn", "echo mvn \"$@\"; ! grep -q broken libs/city/src/main/A.java");
        write("pom.xml", "");
        write("libs/city/src/main/A.java", "one");
        write("libs/city/src/main/old.sql", "");

        try (var script = new Platform()
                .runBy("sh", checkout.resolve("meanwhile").toString())
                .withVariable("JAVA_HOME", checkout.resolve("tools").toString())
                .withVariable("PATH", checkout.resolve("tools/bin") + ":" + System.getenv("PATH"))) {
            assertThat(script.run().err()).contains("mvn");
            assertThat(checkout.resolve("target/meanwhile/meanwhile")).isExecutable();

            write("libs/city/src/main/A.java", "one");
            write("libs/city/src/test/ATest.java", "");
            write("README.md", "");
            assertThat(script.run().err()).isEmpty();

            write("libs/city/src/main/A.java", "two");
            assertThat(script.run().err()).contains("mvn").doesNotContain("clean");

            Files.delete(checkout.resolve("libs/city/src/main/old.sql"));
            assertThat(script.run().err()).contains("clean");

            write("libs/city/src/main/A.java", "broken");
            assertThat(script.run().code()).isOne();
            assertThat(script.run().err()).contains("The build failed");
        }
    }

    private void tool(String name, String body) throws IOException {
        write("tools/bin/" + name, "#!/bin/sh\n" + body + "\n").toFile().setExecutable(true);
    }

    private Path write(String name, String text) throws IOException {
        Path file = checkout.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
