package dev.meanwhile.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.testing.Caller;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("faults")
class PostgresCrashTest {
    @Test
    void upKeepsStartingItsPostgresUntilItRuns() throws IOException {
        try (var platform = new Platform().start()) {
            Caller ann = platform.newGuest().with("Content-Type", "application/octet-stream");
            ann.with("If-None-Match", "*").put("/v1/saves/main", "kept").ok();

            // As with a full disk, it cannot start until somebody has mended the cause.
            Path settings = platform.data().resolve("postgres/postgresql.conf");
            String sound = Files.readString(settings);
            Files.writeString(settings, "broken = yes");
            platform.postgres().orElseThrow().destroyForcibly();
            await().atMost(Platform.PATIENCE).until(() -> platform.log().contains("Trying again"));
            Files.writeString(settings, sound);

            await().atMost(Platform.PATIENCE)
                    .until(() -> platform.anonymous().get("/ready").status() == 200
                            && platform.log().contains("is running again"));
            assertThat(ann.get("/v1/saves/main").text()).isEqualTo("kept");
            assertThat(platform.stop()).as(platform::log).isZero();
            assertThat(platform.postgres()).isEmpty();
        }
    }
}
