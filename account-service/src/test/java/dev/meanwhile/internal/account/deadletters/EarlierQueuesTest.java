package dev.meanwhile.internal.account.deadletters;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.account.AccountService;
import dev.meanwhile.internal.account.ledger.Ledger;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.outbox.Message;
import dev.meanwhile.internal.platform.players.Award;
import dev.meanwhile.internal.platform.players.Refund;
import dev.meanwhile.internal.testing.RunningService;
import dev.meanwhile.internal.testing.TestDatabase;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** What release 0.1.0 queued before the migrations, and what its replicas go on queueing during a rolling upgrade. */
class EarlierQueuesTest {
    private final String database = TestDatabase.create();
    private final UUID ann = UUID.randomUUID();

    @AutoClose
    private final SingleConnectionDataSource connection = new SingleConnectionDataSource(database, true);

    private final JdbcClient jdbc = JdbcClient.create(connection);

    @Test
    void awardsAndMailArriveAndAHeldRefundStaysHeld(@TempDir Path mail) {
        Flyway.configure()
                .dataSource(database, null, null)
                .locations("classpath:db/platform", "classpath:db/account")
                .defaultSchema("account")
                .target("1.32")
                .load()
                .migrate();
        jdbc.sql("set search_path = account").update();
        jdbc.sql("insert into player (id, name, created_at) values (?, 'Ann', now())")
                .param(ann)
                .update();
        jdbc.sql("insert into identity values ('email', 'ann@example.com', ?, '', false, now())")
                .param(ann)
                .update();
        queueAsReleased("VERIFY_EMAIL");

        try (var service = RunningService.start(
                Service.ACCOUNT,
                AccountService.class,
                "spring.datasource.url=" + database,
                "meanwhile.mail.folder=" + mail)) {
            queueAsReleased("RESET_PASSWORD");

            await().untilAsserted(() -> assertThat(jdbc.sql("select path, attempts from outbox")
                            .query()
                            .listOfRows())
                    .hasSize(2)
                    .containsOnly(Map.of("path", "/internal/ledger/refunds", "attempts", 0)));
            assertThat(service.bean(Ledger.class).inventory(ann).balances()).isEqualTo(Map.of("coins", 10L));
            assertThat(mail.toFile().list()).hasSize(2);
            assertThat(jdbc.sql("select player_id from outbox order by id limit 1")
                            .query(UUID.class)
                            .single())
                    .isEqualTo(ann);
        }
    }

    private void queueAsReleased(String purpose) {
        queueAsReleased(new Refund(ann, purpose + " 1"), 0);
        queueAsReleased(new Refund(ann, purpose + " 2"), 3600);
        queueAsReleased(new Award(ann, purpose + "\0é", Map.of("coins", 5L), "town"), 0);
        jdbc.sql("""
                        insert into unsent_mail (player_id, purpose, due_at) values (?, ?, now())
                        on conflict (player_id, purpose) do update set id = default, attempts = 0, due_at = excluded.due_at""").params(ann, purpose).update();
    }

    private void queueAsReleased(Message message, int delaySeconds) {
        jdbc.sql("""
                        insert into outbox (service, path, body, request_id, due_at)
                        values ('ACCOUNT', ?, ?, 'request', now() + ? * interval '1 second')""")
                .params(message.path(), Json.STRICT.writeValueAsBytes(message), delaySeconds)
                .update();
    }
}
