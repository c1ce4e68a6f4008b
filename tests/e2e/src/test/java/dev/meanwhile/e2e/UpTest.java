package dev.meanwhile.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.e2e.Platform.Exit;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class UpTest {
    private final Platform running = Platform.shared();
    private final Platform other = new Platform();

    @AfterEach
    void cleanUp() {
        other.close();
    }

    @Test
    void saysWhereToGoAndWhereTheKeyIsButNotTheKey() {
        assertThat(running.log())
                .contains(running.url(), running.data().resolve("admin-key").toString())
                .doesNotContain(running.adminKey());
        running.anonymous().get("/ready").ok();
        running.anonymous().get("/openapi/").is(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"admin-key", "secret", "postgres-password"})
    void keepsSecretsFromOtherUsers(String file) throws IOException {
        assertThat(PosixFilePermissions.toString(
                        Files.getPosixFilePermissions(running.data().resolve(file))))
                .isEqualTo("rw-------");
    }

    @Test
    void aBusyPort() {
        refuses(other.run("up", "--port=" + running.port()), "Port " + running.port(), "--port");
        refuses(up("--socket-port=" + running.port()), "--socket-port");
    }

    @Test
    void aDataFolderInUse() {
        refuses(up("--data=" + running.data()), "Another platform", "--data");
        running.anonymous().get("/ready").ok();
    }

    @Test
    void aDatabaseThatRefuses() {
        Exit exit = up("--database=jdbc:postgresql://127.0.0.1:" + other.port() + "/x?password=hunter2");
        refuses(exit, "cannot be reached", "--database");
        assertThat(exit.err()).doesNotContain("hunter2");
        refuses(up("--database=postgres://ann:hunter2@127.0.0.1/x"), "jdbc:postgresql://");
    }

    @Test
    void aShortAdminKey() {
        other.withVariable("MEANWHILE_ADMIN_KEY", "admin");
        refuses(up(), "MEANWHILE_ADMIN_KEY", "32");
    }

    @ParameterizedTest
    @CsvSource({"format, 2, newer release", "postgres/PG_VERSION, 9.6, PostgreSQL 9.6"})
    void aFolderThatItCannotReadIsLeftUntouched(String name, String content, String hint) throws IOException {
        Path file = other.data().resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, content);
        refuses(up(), hint);
        try (Stream<Path> files = Files.walk(other.data())) {
            assertThat(files.filter(Files::isRegularFile)).containsExactly(file);
        }
        assertThat(file).hasContent(content);
    }

    @Test
    void aMissingJar() {
        refuses(up("--games", "missing.jar"), "missing.jar");
    }

    @Test
    void aSettingThatMakesNoSenseStopsWhatHadStarted() {
        other.withVariable("MEANWHILE_RATE_LIMITS", "sometimes");
        refuses(up(), "meanwhile.rate-limits", "sometimes");
        assertThat(other.data().resolve("postgres")).isDirectory();
        assertThat(other.postgres()).isEmpty();
    }

    @Test
    void aJarThatIsNoGame(@TempDir Path folder) throws IOException {
        Path jar = Files.writeString(folder.resolve("my, game.jar"), "text");
        refuses(up("--games", jar.toString()), jar + " is not a jar");
    }

    @Test
    void anOldJava(@TempDir Path home) throws IOException {
        Path java = Files.createDirectory(home.resolve("bin")).resolve("java");
        Files.writeString(java, "#!/bin/sh\necho 'openjdk version \"1.8.0_392\"' >&2\n");
        java.toFile().setExecutable(true);
        other.runBy(Platform.CHECKOUT.resolve("meanwhile").toString()).withVariable("JAVA_HOME", home.toString());
        refuses(up(), "Java 8", "17");
    }

    private Exit up(String... options) {
        return other.run(Stream.concat(Stream.of("up", "--port=" + other.port()), Stream.of(options))
                .toArray(String[]::new));
    }

    private static void refuses(Exit exit, String... hints) {
        assertThat(exit.out() + exit.err()).hasLineCount(1).contains(hints).doesNotContain("Exception");
        assertThat(exit.code()).isNotZero();
    }
}
