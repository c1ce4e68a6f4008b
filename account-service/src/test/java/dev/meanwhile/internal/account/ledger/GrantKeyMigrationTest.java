package dev.meanwhile.internal.account.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.account.AccountService;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.RunningService;
import dev.meanwhile.internal.testing.TestDatabase;
import java.util.UUID;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

class GrantKeyMigrationTest {
    private static final String GRANT = "{\"changes\":{\"coins\":5},\"reason\":\"order\"}";
    private static final String PAID = "{\"balances\":{\"coins\":5}}";

    @Test
    void aKeyThatWasKeptUnderItsOperatorNeverPaysAgain() {
        String url = TestDatabase.create();
        var database = new DriverManagerDataSource(url);
        Flyway.configure()
                .dataSource(database)
                .defaultSchema("account")
                .locations("db/platform", "db/account")
                .target("1.32")
                .load()
                .migrate();
        JdbcClient jdbc = JdbcClient.create(database);
        UUID player = UUID.randomUUID();
        jdbc.sql("insert into account.player (id, name, created_at) values (?, 'Ann', now())")
                .param(player)
                .update();
        jdbc.sql("insert into account.balance values (?, 'coins', 5)")
                .param(player)
                .update();
        for (String operator : new String[] {"key:store", "sam"}) {
            jdbc.sql("insert into account.idempotency values (?, 'order-1', ?, false, convert_to(?, 'UTF8'), now())")
                    .params(operator, Sha256.of("[\"grant\",\"" + player + "\"," + GRANT + "]"), PAID)
                    .update();
        }

        try (var service =
                RunningService.start(Service.ACCOUNT, AccountService.class, "spring.datasource.url=" + url)) {
            Caller store = service.admin().with(IdempotencyKey.HEADER, "order-1");
            String grants = "/admin/v1/players/" + player + "/grants";
            assertThat(store.post(grants, GRANT).is(200).text()).isEqualTo(PAID);
            jdbc.sql("delete from account.idempotency").update();
            assertThat(store.post(grants, GRANT).is(200).text()).isEqualTo(PAID);
        }
    }
}
