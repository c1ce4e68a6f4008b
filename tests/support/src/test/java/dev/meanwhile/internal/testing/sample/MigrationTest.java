package dev.meanwhile.internal.testing.sample;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.testing.Concurrently;
import dev.meanwhile.internal.testing.RunningService;
import dev.meanwhile.internal.testing.TestDatabase;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

class MigrationTest {
    /** Sets logging up on one thread. The shared service would not, and any service that has closed since undid it. */
    @AutoClose
    final RunningService first = RunningService.start(Service.CITY, SampleService.class);

    @Test
    void replicasThatStartTogetherMigrateOnceHoweverLongItTakes() {
        String database = "spring.datasource.url=" + TestDatabase.create();

        List<RunningService> replicas = Concurrently.run(
                3,
                n -> RunningService.start(
                        Service.CITY,
                        SampleService.class,
                        database,
                        "spring.flyway.locations=classpath:db/platform,classpath:db/slow",
                        "spring.datasource.hikari.connection-init-sql=set idle_in_transaction_session_timeout = '1s'"));

        try {
            replicas.forEach(replica -> replica.anonymous().get("/ready").is(200));
            assertThat(replicas.get(0)
                            .bean(JdbcClient.class)
                            .sql("select script from flyway_schema_history where type = 'SQL' and success")
                            .query(String.class)
                            .list())
                    .contains("V1_10__slow.sql")
                    .doesNotHaveDuplicates();
            assertThat(replicas.get(0)
                            .bean(JdbcClient.class)
                            .sql("select setting from lock_patience")
                            .query(String.class)
                            .single())
                    .as("how long a migration waits for a table")
                    .isEqualTo("3s");
        } finally {
            replicas.forEach(RunningService::close);
        }
    }
}
