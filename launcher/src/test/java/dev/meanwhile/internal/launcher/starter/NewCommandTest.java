package dev.meanwhile.internal.launcher.starter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.launcher.MeanwhileCommand;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NewCommandTest {
    private final StringWriter err = new StringWriter();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"Space Race!, space-race", "$1 <&>, 1", "---, my-game"})
    void theProjectIsNamedAfterItsFolder(String name, String artifact) {
        assertThat(run(folder.resolve(name))).isZero();
        assertThat(folder.resolve(name).resolve("pom.xml")).content().contains("<artifactId>" + artifact + "<");
    }

    @Test
    void everyFileOfTheStarterIsWritten() throws IOException {
        run(folder);
        Path starter = Path.of("src/main/starter");
        try (Stream<Path> files = Files.walk(starter)) {
            assertThat(files).isNotEmpty().allMatch(file -> Files.exists(folder.resolve(starter.relativize(file))));
        }
    }

    @Test
    void nothingIsOverwritten() throws IOException {
        Path ignored = Files.writeString(folder.resolve(".gitignore"), "mine");
        assertThat(run(folder)).isZero();
        Path pom = Files.writeString(folder.resolve("pom.xml"), "mine");

        refuses(run(folder), "is not empty");
        refuses(run(pom), "is a file");
        refuses(run(pom.resolve("below")), "pom.xml");
        refuses(run(folder.resolve("missing"), "--update"), "has no lib/meanwhile-engine.jar");
        assertThat(pom).hasContent("mine");
        assertThat(ignored).hasContent("mine");
    }

    @Test
    void anUpdateReplacesOnlyTheEngine() throws IOException {
        run(folder);
        Path engine = folder.resolve("lib/meanwhile-engine.jar");
        byte[] current = Files.readAllBytes(engine);
        Files.writeString(engine, "older");
        Path pom = Files.writeString(folder.resolve("pom.xml"), "mine");

        assertThat(run(folder, "--update")).isZero();
        assertThat(Files.readAllBytes(engine)).isEqualTo(current);
        assertThat(pom).hasContent("mine");
        try (var jar = new JarFile(engine.toFile())) {
            assertThat(jar.getEntry("META-INF/jackson-core/NOTICE")).isNotNull();
        }
    }

    @Test
    void theEngineComesWithItsSources() throws IOException {
        run(folder);
        try (var jar = FileSystems.newFileSystem(folder.resolve("lib/meanwhile-engine.jar"))) {
            assertThat(jar.getPath("dev/meanwhile/engine/Step.class")).exists();
            assertThat(jar.getPath("dev/meanwhile/engine/Step.java")).content().contains("Instant now();");
        }
    }

    private void refuses(int exitCode, String cause) {
        assertThat(err.toString()).hasLineCount(1).contains(cause);
        assertThat(exitCode).isOne();
        err.getBuffer().setLength(0);
    }

    private int run(Path project, String... options) {
        return MeanwhileCommand.commandLine()
                .setOut(new PrintWriter(new StringWriter()))
                .setErr(new PrintWriter(err, true))
                .execute(Stream.concat(Stream.of("new", project.toString()), Stream.of(options))
                        .toArray(String[]::new));
    }
}
