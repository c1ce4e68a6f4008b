package dev.meanwhile.internal.testing.sample;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.problems.Problems;
import dev.meanwhile.internal.testing.RunningService;
import java.sql.Connection;
import java.sql.SQLException;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;

/** What a service does when its database goes away in the middle of a call. */
class OutageTest {
    private final RunningService service = RunningService.shared(Service.CITY, SampleService.class);
    private final JdbcClient jdbc = service.bean(JdbcClient.class);
    private final TransactionTemplate transactions = service.bean(TransactionTemplate.class);

    @Test
    void aConnectionThatEndsInATransactionIsA503() {
        assertUnavailable(() -> jdbc.sql("select pg_terminate_backend(pg_backend_pid())")
                .query()
                .listOfRows());
    }

    @Test
    void aTransactionThatWasIdleForTooLongIsA503() {
        assertUnavailable(() -> {
            int backend = jdbc.sql("select pg_backend_pid() from set_config(?, '1', true)")
                    .param("idle_in_transaction_session_timeout")
                    .query(Integer.class)
                    .single();
            await().until(() -> jdbc.sql("select not exists (select from pg_stat_activity where pid = ?)")
                    .param(backend)
                    .query(Boolean.class)
                    .single());
        });
    }

    @Test
    void aLockThatAFrozenProcessHoldsIsGivenUpOn() throws SQLException {
        try (Connection frozen = service.bean(DataSource.class).getConnection();
                var statement = frozen.createStatement()) {
            frozen.setAutoCommit(false);
            statement.execute("select pg_advisory_xact_lock(1)");

            assertUnavailable(
                    () -> jdbc.sql("select pg_advisory_xact_lock(1)").query().listOfRows());
        }
    }

    @Test
    void aSilentDatabaseIsNotWaitedForWithoutEnd() throws SQLException {
        try (Connection connection = service.bean(DataSource.class).getConnection()) {
            assertThat(connection.getNetworkTimeout()).isEqualTo(60_000);
        }
    }

    private void assertUnavailable(Runnable inTransaction) {
        Throwable failure = catchThrowable(() -> transactions.executeWithoutResult(status -> inTransaction.run()));
        assertThat(Problems.of(failure).code()).isEqualTo("database_unavailable");
    }
}
