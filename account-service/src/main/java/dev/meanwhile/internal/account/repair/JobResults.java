package dev.meanwhile.internal.account.repair;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.account.saves.Payload;
import dev.meanwhile.internal.platform.players.PlayerData;
import java.sql.Types;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What each job did with each player's save. */
@Component
class JobResults implements PlayerData {
    record Result(
            UUID jobId,
            UUID playerId,
            String slot,
            String outcome,
            @Nullable String reason,
            @Nullable String stderr,
            long fromVersion,
            @Nullable Long toVersion,
            @Nullable String sha256,
            @Nullable String undo) {}

    /** Without what the repairer said, which is for operators. */
    record Exported(
            UUID jobId,
            String slot,
            String outcome,
            long fromVersion,
            @Nullable Long toVersion,
            @Nullable String undo) {}

    private final JdbcClient jdbc;
    private final JdbcTemplate batches;

    JobResults(JdbcClient jdbc, JdbcTemplate batches) {
        this.jdbc = jdbc;
        this.batches = batches;
    }

    void record(Job job, List<RepairPlan> done) {
        if (job.undoing()) {
            batches.batchUpdate(
                    "update repair_result set undo = ? where job_id = ? and player_id = ?",
                    done,
                    done.size(),
                    (row, plan) -> {
                        row.setString(1, requireNonNullElse(plan.reason(), "reverted"));
                        row.setObject(2, job.id());
                        row.setObject(3, plan.slot().playerId());
                    });
            return;
        }
        // Selecting from the slot leaves out a player who was deleted meanwhile.
        batches.batchUpdate("""
                insert into repair_result (job_id, player_id, slot, outcome, reason, stderr, from_version, to_version, sha256)
                select ?, player_id, slot, ?, ?, ?, ?, ?, ? from save_slot where player_id = ? and slot = ? for key share
                """, done, done.size(), (row, plan) -> {
            Payload bytes = plan.bytes();
            row.setObject(1, job.id());
            row.setString(2, plan.outcome().label());
            row.setString(3, plan.reason());
            row.setString(4, plan.stderr());
            row.setLong(5, plan.version());
            row.setObject(6, bytes == null || job.dryRun() ? null : plan.version() + 1, Types.BIGINT);
            row.setString(7, bytes == null ? null : bytes.sha256());
            row.setObject(8, plan.slot().playerId());
            row.setString(9, job.slot());
        });
    }

    Optional<Result> find(UUID jobId, UUID playerId) {
        return jdbc.sql("select * from repair_result where job_id = ? and player_id = ?")
                .params(jobId, playerId)
                .query(Result.class)
                .optional();
    }

    List<Result> list(UUID jobId, @Nullable String outcome, UUID after, int limit) {
        return jdbc.sql("""
                select * from repair_result
                where job_id = ? and outcome = coalesce(?, outcome) and player_id > ? order by player_id limit ?
                """)
                .param(jobId)
                .param(outcome)
                .params(after, limit)
                .query(Result.class)
                .list();
    }

    @Override
    public String section() {
        return "repairs";
    }

    @Override
    public List<Exported> export(UUID playerId) {
        return jdbc.sql("select * from repair_result where player_id = ?")
                .param(playerId)
                .query(Exported.class)
                .list();
    }

    @Override
    public void erase(UUID playerId) {
        for (String table : List.of("repair_result", "repair_job_player", "repair_failure")) {
            jdbc.sql("delete from " + table + " where player_id = ?")
                    .param(playerId)
                    .update();
        }
    }
}
