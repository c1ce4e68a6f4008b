package dev.meanwhile.internal.account.repair;

import dev.meanwhile.internal.account.saves.SaveSettings;
import dev.meanwhile.internal.platform.PeriodicTasks;
import dev.meanwhile.internal.platform.access.Operator;
import dev.meanwhile.internal.platform.problems.Problem;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.SqlArrayValue;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** The table of jobs. A job is only rows, so any replica can go on with it. */
@Component
class Jobs {
    /** A player's place in a share never changes, so a dry run, a 10% run and a 50% run take the same first 10%. */
    private static final String IN_SHARE = """
            select player_id from save_slot
            where slot = :slot and player_id > :after and :percent > 0
              and ('x' || left(md5(player_id::text), 8))::bit(32)::bigint < :percent / 100 * 4294967296
            """;

    private static final String LISTED = """
            select player_id from repair_job_player join save_slot using (player_id)
            where job_id = :job and slot = :slot and player_id > :after
            """;

    private static final String EXAMINED_BY_DRY_RUN =
            "select player_id from repair_result where job_id = :dryRun and player_id > :after";

    /** What one step did. {@code lastPlayer} is the job's own if it finished with nobody. */
    record Progress(UUID lastPlayer, int changed, int skipped, int failed, int racesLost, boolean finished) {}

    private final JdbcClient jdbc;
    private final Clock clock;
    private final Duration undoWindow;

    Jobs(JdbcClient jdbc, Clock clock, SaveSettings saves, RepairSettings settings, PeriodicTasks periodicTasks) {
        this.jdbc = jdbc;
        this.clock = clock;
        undoWindow = saves.undoWindow();
        periodicTasks.every(
                Duration.ofHours(1),
                "remove old repair jobs",
                () -> jdbc.sql("""
                                delete from repair_job where finished_at < ? and not exists (
                                    select from repair_job run where run.id = repair_job.real_run_id and run.state = 'running')""")
                        .param(Timestamp.from(clock.instant().minus(settings.jobHistory())))
                        .update());
    }

    @Transactional
    Job create(JobRequest request, Operator operator) {
        Instant before = request.restoreBefore();
        Job job = jdbc.sql("""
                insert into repair_job (id, repairer, restore_before, slot, dry_run, percent, listed, operator, reason, created_at)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) returning *
                """)
                .param(UUID.randomUUID())
                .param(request.repairer())
                .param(before == null ? null : Timestamp.from(before))
                .params(request.slot(), request.dryRun(), request.share())
                .params(request.listed().size(), operator.name())
                .param(request.reason())
                .param(now())
                .query(Job.class)
                .single();
        jdbc.sql("insert into repair_job_player select ?, id from player where id = any(?) for key share")
                .params(job.id(), new SqlArrayValue("uuid", request.listed().toArray()))
                .update();
        return about(job, """
                update repair_job
                set total = (select count(*) from (%s union %s) taken),
                    listed_without_save = listed - (select count(*) from (%2$s) saved)
                where id = :job returning *
                """.formatted(IN_SHARE, LISTED)).query(Job.class).single();
    }

    /** Starts the one job that carries out a finished dry run. It takes no share or list, only the dry run's players. */
    @Transactional
    UUID runForReal(UUID dryRunId, Operator operator, @Nullable String reason) {
        UUID id = UUID.randomUUID();
        int claimed = jdbc.sql(
                        "update repair_job set real_run_id = ? where id = ? and dry_run and state = 'done' and real_run_id is null")
                .params(id, dryRunId)
                .update();
        if (claimed == 0) {
            UUID earlier = require(dryRunId).realRunId();
            throw earlier == null
                    ? Problem.conflict("not_a_finished_dry_run", "Only a dry run that is done can be run for real.")
                    : Problem.conflict(
                            "already_run", "This dry run has been run for real, as the job " + earlier + ".");
        }
        jdbc.sql("""
                insert into repair_job (id, dry_run_id, repairer, restore_before, slot, dry_run, percent, total, operator, reason, created_at)
                select ?, id, repairer, restore_before, slot, false, 0, examined, ?, ?, ? from repair_job where id = ?
                """)
                .params(id, operator.name())
                .param(reason)
                .params(now(), dryRunId)
                .update();
        return id;
    }

    Job require(UUID id) {
        return jdbc.sql("select * from repair_job where id = ?")
                .param(id)
                .query(Job.class)
                .optional()
                .orElseThrow(() -> Problem.notFound("job_not_found", "There is no repair job " + id + "."));
    }

    List<Job> newestFirst(long below, int limit) {
        return jdbc.sql("select * from repair_job where number < ? order by number desc limit ?")
                .params(below, limit)
                .query(Job.class)
                .list();
    }

    /** Once this returns, the job writes nothing more. */
    @Transactional
    void cancel(UUID id) {
        jdbc.sql(
                        "update repair_job set state = 'cancelled', finished_at = ?, step = step + 1 where id = ? and state = 'running'")
                .params(now(), id)
                .update();
        Job job = require(id);
        if (!job.state().equals("cancelled")) {
            throw Problem.conflict("job_finished", "The job is already " + job.state() + ".");
        }
    }

    /** Turns the job round, even if it is still running. An undo that was cancelled goes on where it stopped. */
    @Transactional
    void undo(UUID id) {
        Job job = require(id);
        if (job.dryRun()) {
            throw Problem.conflict("nothing_to_undo", "A dry run changes nothing, so there is nothing to undo.");
        }
        if (job.finishedAt() != null && job.finishedAt().plus(undoWindow).isBefore(clock.instant())) {
            throw Problem.conflict("undo_expired", "A job can be undone for " + undoWindow.toDays() + " days.");
        }
        jdbc.sql("""
                update repair_job
                set state = 'running', undoing = true, finished_at = null, races_lost = 0, step = step + 1,
                    claimed_until = now(), last_player = case when undoing then last_player else ? end
                where id = ? and state <> 'undone'
                """).params(new UUID(0, 0), id).update();
    }

    /** The job that has waited longest, among those whose repairer this replica has. */
    Optional<Job> claim(Set<String> repairers, Duration time) {
        return jdbc.sql("""
                update repair_job set claimed_until = now() + make_interval(secs => ?)
                where id = (
                    select id from repair_job
                    where state = 'running' and claimed_until <= now()
                      and (repairer is null or undoing or repairer = any(?))
                    order by claimed_until limit 1 for no key update skip locked)
                returning *
                """)
                .params(time.toSeconds(), new SqlArrayValue("text", repairers.toArray()))
                .query(Job.class)
                .optional();
    }

    List<UUID> nextPlayers(Job job, int limit) {
        String first = " order by player_id limit :limit";
        String taken = job.dryRunId() == null
                ? "(" + IN_SHARE + first + ") union (" + LISTED + first + ")"
                : EXAMINED_BY_DRY_RUN;
        String sql = job.undoing()
                ? "select player_id from repair_result where job_id = :job and player_id > :after and outcome = 'changed'"
                : taken;
        return about(job, sql + first)
                .param("limit", limit)
                .query((row, index) -> row.getObject(1, UUID.class))
                .list();
    }

    /** Locks the job for this transaction. False if another replica or an operator has moved it since it was read. */
    boolean hold(Job job) {
        return jdbc.sql("select step from repair_job where id = ? for no key update")
                .param(job.id())
                .query(Long.class)
                .optional()
                .equals(Optional.of(job.step()));
    }

    void advance(Job job, Progress progress) {
        String counts = job.undoing()
                ? "reverted = reverted + :changed, not_reverted = not_reverted + :skipped + :failed"
                : """
                  examined = examined + :changed + :skipped + :failed,
                  changed = changed + :changed, skipped = skipped + :skipped, failed = failed + :failed
                  """;
        jdbc.sql("""
                update repair_job
                set %s, last_player = :lastPlayer, races_lost = :racesLost, step = step + 1, claimed_until = now(),
                    state = case when not :finished then state when undoing then 'undone' else 'done' end,
                    finished_at = case when :finished then cast(:now as timestamptz) end
                where id = :job
                """.formatted(counts))
                .param("job", job.id())
                .param("changed", progress.changed())
                .param("skipped", progress.skipped())
                .param("failed", progress.failed())
                .param("lastPlayer", progress.lastPlayer())
                .param("racesLost", progress.racesLost())
                .param("finished", progress.finished())
                .param("now", now())
                .update();
    }

    /** For how long the most neglected running job has had no replica working on it. */
    double stalledSeconds() {
        return jdbc.sql(
                        "select greatest(0, extract(epoch from now() - min(claimed_until))) from repair_job where state = 'running'")
                .query(Double.class)
                .single();
    }

    private JdbcClient.StatementSpec about(Job job, String sql) {
        return jdbc.sql(sql)
                .param("job", job.id())
                .param("dryRun", job.dryRunId())
                .param("slot", job.slot())
                .param("percent", job.percent())
                .param("after", job.lastPlayer());
    }

    private Timestamp now() {
        return Timestamp.from(clock.instant());
    }
}
