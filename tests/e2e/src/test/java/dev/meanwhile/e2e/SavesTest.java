package dev.meanwhile.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.InstalledPrograms;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLConnection;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class SavesTest {
    private static final Path EXAMPLE =
            Platform.CHECKOUT.resolve("examples/repairer").toAbsolutePath();

    private final Platform platform = Platform.shared();

    /** They add up to more than the 256 MB heap that the gateway and all the services share here. */
    @Test
    @Timeout(value = 5, unit = TimeUnit.MINUTES)
    void twentyOfTheLargestSavesGoUpAndDownAtOnce(@TempDir Path folder) throws Exception {
        byte[] bytes = new byte[16 << 20];
        new Random(1).nextBytes(bytes);
        Path file = Files.write(folder.resolve("save"), bytes);
        String sha256 = Sha256.of(bytes);
        var together = new CyclicBarrier(20);
        List<Callable<String>> players = Stream.generate(platform::newGuest)
                .limit(together.getParties())
                .<Callable<String>>map(player -> () -> {
                    together.await();
                    player.with("If-None-Match", "*")
                            .put("/v1/saves/large", HttpRequest.BodyPublishers.ofFile(file))
                            .is(201);
                    return sha256Of(player, "/v1/saves/large");
                })
                .toList();
        ExecutorService threads = Executors.newCachedThreadPool();
        for (Future<String> downloaded : threads.invokeAll(players)) {
            assertThat(downloaded.get()).isEqualTo(sha256);
        }
        threads.shutdown();
        assertThat(platform.log()).doesNotContain("OutOfMemoryError");
    }

    @Test
    @Timeout(value = 5, unit = TimeUnit.MINUTES)
    void anOperatorMendsASaveFromTheCommandLine(@TempDir Path folder) throws IOException {
        InstalledPrograms.require("python3");
        String player = platform.anonymous()
                .post("/v1/auth/guest", "{}")
                .ok()
                .path("playerId")
                .asString();
        Path full = EXAMPLE.resolve("full.sav");
        assertThat(run("saves", "upload", player, "career", full.toString())).contains("version 1");
        assertThat(platform.run("saves", "upload", player, "career", full.toString())
                        .err())
                .contains("--replaces 1");

        Files.copy(EXAMPLE.resolve("racing-results.py"), platform.data().resolve("repairers/racing-results.py"));
        Path list = Files.writeString(folder.resolve("tickets.csv"), "Ticket;Player\r\n12;" + player + "\r\n");
        String done = run("repair", "start", "--slot=career", "--repairer=racing-results.py", "--players=" + list);
        assertThat(done).contains("1 of 1 examined, 1 changed");
        String job = done.split(" ", 3)[1];
        assertThat(run("repair", "results", job)).isEqualToIgnoringWhitespace(player + " changed");
        assertThat(run("repair", "undo", job)).contains("1 of 1 changes reverted");
        run("saves", "download", player, "career", folder.resolve("back.sav").toString());
        assertThat(folder.resolve("back.sav")).hasSameBinaryContentAs(full);

        String dry = run(
                "repair", "start", "--slot=career", "--repairer=racing-results.py", "--players=" + list, "--dry-run");
        assertThat(run("repair", "run", dry.split(" ", 3)[1])).contains("1 of 1 examined, 1 changed");

        assertThat(run("saves", "restore", player, "career", "--from=2")).contains("version 5");
        assertThat(run("saves", "history", player, "career"))
                .contains("Repaired by racing-results.py", "No conflicts.");
    }

    private String run(String... arguments) {
        Platform.Exit exit = platform.run(arguments);
        assertThat(exit.code()).as(exit::toString).isZero();
        return exit.out();
    }

    private static String sha256Of(Caller player, String path) throws IOException {
        URLConnection connection = URI.create(player.url() + path).toURL().openConnection();
        player.headers().forEach(connection::setRequestProperty);
        try (var body = new DigestInputStream(connection.getInputStream(), Sha256.digest())) {
            body.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(body.getMessageDigest().digest());
        }
    }
}
