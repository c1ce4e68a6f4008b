package dev.meanwhile.internal.account.repair;

import dev.meanwhile.internal.account.saves.Slot;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Each repairer's last failure outside a job, since the player who met it is not shown the cause. */
@Component
class LastFailures {
    record Last(String repairer, UUID playerId, String slot, Instant failedAt, String reason, String stderr) {}

    private final JdbcClient jdbc;
    private final Clock clock;

    LastFailures(JdbcClient jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    void record(String repairer, Slot slot, RepairFailure failure) {
        jdbc.sql("""
                insert into repair_failure (repairer, player_id, slot, failed_at, reason, stderr)
                select ?, player_id, slot, ?, ?, ? from save_slot where player_id = ? and slot = ? for key share
                on conflict (repairer) do update
                set player_id = excluded.player_id, slot = excluded.slot, failed_at = excluded.failed_at,
                    reason = excluded.reason, stderr = excluded.stderr
                """)
                .params(
                        repairer,
                        Timestamp.from(clock.instant()),
                        failure.reason(),
                        failure.stderr(),
                        slot.playerId(),
                        slot.name())
                .update();
    }

    List<Last> all() {
        return jdbc.sql("select * from repair_failure").query(Last.class).list();
    }
}
