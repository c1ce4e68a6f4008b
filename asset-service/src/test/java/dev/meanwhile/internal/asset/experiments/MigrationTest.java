package dev.meanwhile.internal.asset.experiments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.asset.Studio;
import java.util.List;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

class MigrationTest {
    private final DataSource database = Studio.service().bean(DataSource.class);
    private final JdbcClient jdbc = JdbcClient.create(database);

    @Test
    void anExperimentOfTheFirstSchemaLearnsItsWinnerAndWhichEventsArrived() {
        migrateTo("1.13");
        jdbc.sql("""
                insert into upgraded.release (name, fingerprint, file_count, size, created_at)
                values ('cheap', 'f', 0, 0, now()), ('prices-winner', 'f', 0, 0, now());
                insert into upgraded.experiment (key, enroll, percent, created_at, started_at, stopped_at)
                values ('prices', 'EVERYONE', 100, now(), now(), now());
                insert into upgraded.experiment_group values (1, 0, 'a', 1, null), (1, 1, 'b', 1, 1);
                insert into upgraded.experiment_metric values
                    (1, 1, 'kept', 'won \u200b', 'SUM', null), (1, 2, 'forgotten', 'lost', 'SUM', null),
                    (1, 3, 'misspelt', 'wno', 'SUM', null);
                insert into upgraded.enrolment values (1, gen_random_uuid(), 1, false, now(), '{0, 2, 0}');
                insert into upgraded.event values (gen_random_uuid(), false, '1', 'won', 1, now(), now())""").update();

        migrateTo("latest");

        assertThat(rows("select winner_group || ' ' || winner_release from upgraded.experiment"))
                .containsExactly("b prices-winner");
        assertThat(rows("select event || ' ' || arrived from upgraded.experiment_metric order by number"))
                .containsExactly("won true", "lost true", "wno false");
    }

    @AfterEach
    void dropSchema() {
        jdbc.sql("drop schema upgraded cascade").update();
    }

    private void migrateTo(String version) {
        Flyway.configure()
                .dataSource(database)
                .schemas("upgraded")
                .locations("db/asset")
                .target(version)
                .load()
                .migrate();
    }

    private List<String> rows(String query) {
        return jdbc.sql(query).query(String.class).list();
    }
}
