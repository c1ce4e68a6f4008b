package dev.meanwhile.internal.account.saves;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.account.Accounts;
import dev.meanwhile.internal.testing.Concurrently;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Saves that arrive together share statements, and nothing else. */
class CrowdTest {
    private static final int VERSIONS = 8;

    private final List<Saver> players =
            Stream.generate(() -> Saver.newPlayer().saves("first")).limit(12).toList();

    @Test
    void everyoneWritesAndReadsTheirOwnBesideCallsThatFail() {
        Concurrently.run(players.size(), n -> {
            Saver player = players.get(n);
            for (int version = 1; version < VERSIONS; version++) {
                String text = player.id() + " " + version;
                if (n % 3 == 0) {
                    new Saver(player.id(), player.caller(), player.path() + "?label=%00")
                            .replace(version, "bad label")
                            .isProblem(422, "invalid_text");
                } else if (n % 3 == 1) {
                    player.replace(99, "stale").isProblem(412, "save_conflict");
                }
                JsonNode stored = player.replace(version, text).ok();
                assertThat(player.get("/versions").ok().at("/items/0")).isEqualTo(stored);
                assertThat(player.text()).isEqualTo(text);
            }
            return n;
        });

        assertThat(players).allSatisfy(player -> assertThat(player.versions()).hasSize(VERSIONS));
    }

    @Test
    void aLockedSlotDelaysOnlyItsOwnWrite() throws SQLException {
        Saver delayed = players.get(0);
        try (Connection other = Accounts.service().bean(DataSource.class).getConnection();
                var statement = other.createStatement()) {
            other.setAutoCommit(false);
            statement.execute("select from save_slot where player_id = '" + delayed.id() + "' for update");
            var write = CompletableFuture.supplyAsync(() -> delayed.replace(1, "second"), Concurrently.OWN_THREAD);

            Concurrently.run(
                    players.size() - 1,
                    n -> players.get(n + 1).replace(1, "second").is(200));

            assertThat(write).isNotDone();
            other.rollback();
            write.join().is(200);
        }
        assertThat(delayed.text()).isEqualTo("second");
    }
}
