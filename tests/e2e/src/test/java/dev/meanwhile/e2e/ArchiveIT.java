package dev.meanwhile.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.postgres.PostgresPrograms;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.RunningService;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The archive as a user gets it: away from the checkout, with no build tools and no installed PostgreSQL. */
@Tag("long")
class ArchiveIT {

    @Test
    @Timeout(value = 6, unit = TimeUnit.MINUTES)
    void runsSurvivesAKillAndStopsCleanly(@TempDir Path temporary) throws IOException {
        Path home = unzip(Files.createDirectory(temporary.resolve("my downloads")));
        Path onlyJava = Files.createDirectories(temporary.resolve("jre/bin"));
        Files.createSymbolicLink(onlyJava.resolve("java"), Path.of(Platform.JAVA));

        int socketPort = RunningService.freePort();
        try (var platform = new Platform()
                .with("--socket-port=" + socketPort)
                .runBy("sh", home.resolve("meanwhile").toString())
                .withVariable("JAVA_HOME", onlyJava.getParent().toString())
                .withVariable("MEANWHILE_JAVA_OPTS", String.join(" ", Platform.SMALL_JVM))
                .withVariable(PostgresPrograms.HOME, null)
                .launch()) {
            Answer first = await().atMost(Platform.PATIENCE)
                    .ignoreExceptionsInstanceOf(CompletionException.class)
                    .until(() -> platform.anonymous().get("/ready"), Objects::nonNull);
            first.isProblem(503, "not_ready");
            Caller guest = platform.awaitReady().newGuest();
            String adminKey = platform.adminKey();

            platform.kill();
            ProcessHandle orphan = platform.postgres().orElseThrow();
            platform.start();
            assertThat(platform.postgres()).isPresent().get().isNotEqualTo(orphan);
            assertThat(platform.adminKey()).isEqualTo(adminKey);
            guest.get("/v1/saves").ok();

            String url =
                    guest.post("/v1/rooms/pong/join", "{}").ok().path("url").asString();
            assertThat(url).startsWith("ws://127.0.0.1:" + socketPort + "/");
            var closeCode = new CompletableFuture<Integer>();
            HttpClient.newHttpClient()
                    .newWebSocketBuilder()
                    .buildAsync(URI.create(url), new WebSocket.Listener() {
                        @Override
                        public CompletionStage<?> onClose(WebSocket socket, int code, String reason) {
                            closeCode.complete(code);
                            return null;
                        }
                    })
                    .join();

            assertThat(platform.stop()).as(platform::log).isZero();
            assertThat(closeCode).succeedsWithin(Platform.PATIENCE).isEqualTo(1012);
            assertThat(platform.postgres()).isEmpty();
            assertThat(platform.log()).doesNotContain("WARN", "ERROR");
        }
    }

    @Test
    void aNewProjectGetsTheEnginesSourcesAndJavadoc(@TempDir Path temporary) throws IOException, InterruptedException {
        String launcher = unzip(temporary).resolve("meanwhile.jar").toString();
        Path project = temporary.resolve("race");
        Process command = new ProcessBuilder(Platform.JAVA, "-jar", launcher, "new", project.toString()).start();
        assertThat(command.waitFor()).isZero();

        try (var engine =
                        new ZipFile(project.resolve("lib/meanwhile-engine.jar").toFile());
                var javadoc = new ZipFile(
                        project.resolve("lib/meanwhile-engine-javadoc.jar").toFile())) {
            assertThat(engine.getEntry("dev/meanwhile/engine/Step.java")).isNotNull();
            assertThat(javadoc.getEntry("dev/meanwhile/engine/Step.html")).isNotNull();
        }
    }

    private static Path unzip(Path folder) {
        Path archive = Platform.CHECKOUT.resolve("launcher/target/meanwhile.zip");
        try (var zip = new ZipFile(archive.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                Path target = folder.resolve(entry.getName());
                if (!entry.isDirectory()) {
                    Files.createDirectories(target.getParent());
                    Files.copy(zip.getInputStream(entry), target);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return folder.resolve("meanwhile");
    }
}
