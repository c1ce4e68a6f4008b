package dev.meanwhile.internal.city;

import static dev.meanwhile.internal.city.Mayor.SERVICE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.internal.host.store.GroupCommit;
import dev.meanwhile.internal.host.store.WorldRows;
import dev.meanwhile.internal.host.store.WorldStore;
import dev.meanwhile.internal.host.store.WorldTypes;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;

class QueryPlanTest {
    private final JdbcClient jdbc = SERVICE.bean(JdbcClient.class);
    private final WorldRows rows = SERVICE.bean(WorldRows.class);
    private final WorldType type = SERVICE.bean(WorldTypes.class).get("tally");
    private final byte[] state = "{}".getBytes(UTF_8);

    @Test
    void aWriteReadsNoOtherCityOfItsReplicaThoughTheStatisticsSayThatItHasNone() {
        SERVICE.bean(TransactionTemplate.class).executeWithoutResult(transaction -> {
            transaction.setRollbackOnly();
            WorldStore.Claim claim = claimAllJustAfterARestart();
            long before = rowsRead();

            assertThat(SERVICE.bean(GroupCommit.class).tryWrite(new GroupCommit.Write(claim, 1, state, Map.of())))
                    .isTrue();
            assertThat(rows.write(claim, type, state, Instant.MAX)).isTrue();
            rows.release(claim);

            assertThat(rowsRead() - before).isBetween(3L, 20L);
        });
    }

    private WorldStore.Claim claimAllJustAfterARestart() {
        jdbc.sql("""
                insert into world (id, type, stored, state_version, open, created_at, updated_at)
                select gen_random_uuid(), 'many', true, 1, true, now(), now() from generate_series(1, 5000)""").update();
        jdbc.sql("analyze world").update();
        UUID replica =
                jdbc.sql("select id from replica limit 1").query(UUID.class).single();
        return jdbc.sql("""
                update world set owner = ? where id in (select id from world where type = 'many' limit 200)
                returning id, owner, epoch""").param(replica).query(WorldStore.Claim.class).list().get(199);
    }

    private long rowsRead() {
        return jdbc.sql("select seq_tup_read + idx_tup_fetch from pg_stat_xact_user_tables where relname = 'world'")
                .query(Long.class)
                .single();
    }
}
