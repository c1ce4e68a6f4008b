package dev.meanwhile.internal.account.repair;

import static java.nio.file.attribute.PosixFilePermissions.fromString;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.account.Accounts;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;

/** Installs shell scripts as repairers. */
public final class Programs {
    /** Holds a repairer up on its first run, until the test lets it go on. */
    record Gate(Path folder) {
        String script() {
            return "if mkdir '%s/entered'; then until [ -e '%1$s/open' ]; do sleep 0.02; done; fi\n".formatted(folder);
        }

        void awaitEntry() {
            await().atMost(Duration.ofSeconds(30)).until(() -> Files.exists(folder.resolve("entered")));
        }

        void open() throws IOException {
            Files.createFile(folder.resolve("open"));
        }
    }

    static final String UPPER_CASE = "tr a-z A-Z";

    private Programs() {}

    public static String install(String script) {
        return install(Accounts.repairFolder(), UUID.randomUUID() + ".sh", script);
    }

    static String install(Path folder, String name, String script) {
        try {
            Path file = Files.writeString(Files.createDirectories(folder).resolve(name), "#!/bin/sh\n" + script + "\n");
            Files.setPosixFilePermissions(file, fromString("rwx------"));
            return name;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
