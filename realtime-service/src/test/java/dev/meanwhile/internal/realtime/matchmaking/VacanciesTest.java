package dev.meanwhile.internal.realtime.matchmaking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.realtime.RealtimeService;
import dev.meanwhile.internal.testing.RunningService;
import java.util.Set;
import java.util.UUID;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;

class VacanciesTest {
    private static final String ROWS_READ =
            "select sum(seq_tup_read + coalesce(idx_tup_fetch, 0))::bigint from pg_stat_xact_user_tables";

    private final RunningService service =
            RunningService.shared(Service.REALTIME, RealtimeService.class, "meanwhile.socket.port=0");

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void lookingForASeatReadsNeitherPastRoomsNorFullOnes(boolean statisticsAreFresh) {
        JdbcClient jdbc = service.bean(JdbcClient.class);
        service.bean(TransactionTemplate.class).executeWithoutResult(transaction -> {
            transaction.setRollbackOnly();
            jdbc.sql("""
                    with worlds as (
                      insert into world (id, type, stored, state_version, open, created_at, updated_at, finished_at)
                      select gen_random_uuid(), 'busy', true, 1, false, now(), now(), now()
                      from generate_series(1, 5000) returning id),
                    seats as (insert into seat (world_id, player_id) select id, gen_random_uuid() from worlds)
                    insert into room (id, code, private, pool, seats, options)
                    select id, id::text, false, '', 1, '{}' from worlds""").update();
            jdbc.sql("analyze world, room, seat").update();
            jdbc.sql(
                            "update world set finished_at = null where id in (select id from world where type = 'busy' limit 500)")
                    .update();
            if (statisticsAreFresh) {
                jdbc.sql("analyze world").update();
            }
            long before = jdbc.sql(ROWS_READ).query(Long.class).single();

            assertThat(service.bean(Vacancies.class).reserve(new Pool("busy", ""), UUID.randomUUID(), Set.of()))
                    .isEmpty();

            assertThat(jdbc.sql(ROWS_READ).query(Long.class).single() - before).isLessThan(200);
        });
    }
}
