package dev.meanwhile.internal.account.players;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.account.identities.EmailAddresses;
import dev.meanwhile.internal.testing.TestDatabase;
import java.sql.Timestamp;
import java.time.Instant;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** Rows that the first schema stored, after the migrations. */
class EarlierPlayersTest {
    private static final String NAME = "👩\u200D🚀 ann\u200B";
    private static final String ADDRESS = "❤\uFE0F@example.com";

    private final String database = TestDatabase.create();

    @AutoClose
    private final SingleConnectionDataSource connection = new SingleConnectionDataSource(database, true);

    private final JdbcClient jdbc = JdbcClient.create(connection);

    @Test
    void theyAreFoundRankedAndLastSeenAsNewOnesAre() {
        migrateTo("1.32");
        jdbc.sql("""
                        with players as (
                            insert into player (id, name, searchable_name, created_at, ban_reason, banned_until)
                            values (gen_random_uuid(), 'Banned', :name, now(), 'x', null),
                                   (gen_random_uuid(), 'Back', 'back', now(), 'x', now() - interval '1 day')
                            returning *
                        ), identities as (
                            insert into identity select 'email', :address, id, '', false, now() from players where name = 'Banned'
                        ), slots as (
                            insert into save_slot select id, 'main', 1 from players
                        ), saves as (
                            insert into save (player_id, slot, version, size, sha256, cause, saved_at, device_id, head)
                            select id, 'main', 1, 1, '', 'upload', '2026-05-01Z', id, 'x' from players
                        )
                        insert into score select id, 'wins', 'today', 1, 1, now(), now() + interval '1 day' from players""").param("name", NAME).param("address", ADDRESS).update();

        migrateTo("latest");

        assertThat(value("select searchable_name from player where name = 'Banned'"))
                .isEqualTo(DisplayNames.searchable(NAME));
        assertThat(value("select subject from identity")).isEqualTo(EmailAddresses.canonical(ADDRESS));
        assertThat(value("select name from player join score on id = player_id where not hidden"))
                .isEqualTo("Back");
        assertThat(value("select players from score_count where shift = 56")).isEqualTo(1L);
        assertThat(value("select count(scores_end_at) from player")).isEqualTo(2L);
        assertThat(value("select min(last_seen_at) from player"))
                .isEqualTo(Timestamp.from(Instant.parse("2026-05-01T00:00:00Z")));
    }

    private void migrateTo(String version) {
        Flyway.configure()
                .dataSource(database, null, null)
                .locations("classpath:db/platform", "classpath:db/account")
                .target(version)
                .load()
                .migrate();
    }

    private Object value(String query) {
        return jdbc.sql(query).query().singleValue();
    }
}
