package dev.meanwhile.internal.account.repair;

import dev.meanwhile.internal.account.saves.VersionOrigin;
import dev.meanwhile.internal.account.saves.VersionWriter;
import dev.meanwhile.internal.platform.PeriodicTasks;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Moves jobs forward a step at a time. A step plans a few saves with no lock held, then commits their new versions,
 * their results and the job's place together. So after a crash, or with many replicas, each save is changed once.
 */
@Component
class JobRunner {
    private record Turn(Job job, @Nullable InstalledRepairer repairer) {}

    /** Steps that run side by side. A repairer gets one lane at most, so a slow one holds up only its own jobs. */
    private static final int LANES = 3;

    private static final int STEP_PLAYERS = 100;
    private static final long STEP_BYTES = 4 << 20;
    private static final Duration STEP_TIME = Duration.ofMillis(500);
    private static final Duration CLAIM = Duration.ofSeconds(5);

    private final Set<String> repairersInUse = ConcurrentHashMap.newKeySet();
    private final Jobs jobs;
    private final RepairPlanner planner;
    private final JobResults results;
    private final Repairers repairers;
    private final VersionWriter versions;
    private final TransactionTemplate transactions;
    private final int attempts;

    JobRunner(
            Jobs jobs,
            RepairPlanner planner,
            JobResults results,
            Repairers repairers,
            VersionWriter versions,
            TransactionTemplate transactions,
            RepairSettings settings,
            PeriodicTasks periodicTasks,
            MeterRegistry meters) {
        this.jobs = jobs;
        this.planner = planner;
        this.results = results;
        this.repairers = repairers;
        this.versions = versions;
        this.transactions = transactions;
        attempts = settings.attempts();
        meters.gauge("meanwhile.repair.jobs.stalled.seconds", jobs, Jobs::stalledSeconds);
        for (int lane = 0; lane < LANES; lane++) {
            periodicTasks.every(Duration.ofMillis(500), "run repair jobs", () -> runWhile(periodicTasks::isRunning));
        }
    }

    private void runWhile(BooleanSupplier serviceRuns) {
        while (serviceRuns.getAsBoolean()) {
            Turn turn = nextTurn();
            if (turn == null) {
                return;
            }
            try {
                step(turn.job(), turn.repairer(), serviceRuns);
            } finally {
                if (turn.repairer() != null) {
                    repairersInUse.remove(turn.repairer().name());
                }
            }
        }
    }

    private synchronized @Nullable Turn nextTurn() {
        var free = new HashMap<>(repairers.all());
        free.keySet().removeAll(repairersInUse);
        Job job = jobs.claim(free.keySet(), CLAIM).orElse(null);
        if (job == null) {
            return null;
        }
        InstalledRepairer repairer = job.undoing() || job.repairer() == null ? null : free.get(job.repairer());
        if (repairer != null) {
            repairersInUse.add(repairer.name());
        }
        return new Turn(job, repairer);
    }

    private void step(Job job, @Nullable InstalledRepairer repairer, BooleanSupplier serviceRuns) {
        List<UUID> players = jobs.nextPlayers(job, STEP_PLAYERS);
        var plans = new ArrayList<RepairPlan>();
        try {
            long deadline = System.nanoTime() + STEP_TIME.toNanos();
            long bytes = 0;
            for (UUID player : players) {
                RepairPlan plan = planner.plan(job, repairer, player);
                plans.add(plan);
                bytes += plan.bytes() == null ? 0 : plan.bytes().size();
                if (bytes >= STEP_BYTES || System.nanoTime() - deadline > 0) {
                    break;
                }
            }
            transactions.executeWithoutResult(status -> {
                // Stopping the service ends its programs, which must not count as their failure.
                if (serviceRuns.getAsBoolean() && jobs.hold(job)) {
                    commit(job, plans);
                }
            });
        } finally {
            plans.forEach(RepairPlan::close);
        }
    }

    private void commit(Job job, List<RepairPlan> plans) {
        var done = new ArrayList<RepairPlan>();
        int racesLost = job.racesLost();
        for (RepairPlan plan : plans) {
            if (carryOut(job, plan)) {
                done.add(plan);
            } else if (++racesLost < attempts) {
                // The player has saved since. The next step starts with their newer bytes.
                break;
            } else {
                done.add(RepairPlan.skip(plan.slot(), plan.version(), RepairPlan.NEWER_PLAY));
            }
            racesLost = 0;
        }
        results.record(job, done);
        jobs.advance(
                job,
                new Jobs.Progress(
                        done.isEmpty()
                                ? job.lastPlayer()
                                : done.get(done.size() - 1).slot().playerId(),
                        count(done, RepairPlan.Outcome.CHANGED),
                        count(done, RepairPlan.Outcome.SKIPPED),
                        count(done, RepairPlan.Outcome.FAILED),
                        racesLost,
                        plans.isEmpty()));
    }

    private boolean carryOut(Job job, RepairPlan plan) {
        return plan.bytes() == null
                || job.dryRun()
                || versions.append(plan.slot(), plan.version(), plan.bytes(), origin(job, plan.label()))
                        .isPresent();
    }

    private static VersionOrigin origin(Job job, @Nullable String label) {
        if (job.undoing()) {
            return new VersionOrigin(VersionOrigin.Cause.RESTORE, null, label, "A repair was undone", true);
        }
        return job.repairer() == null
                ? new VersionOrigin(
                        VersionOrigin.Cause.RESTORE, null, label, "Restored to before " + job.restoreBefore(), true)
                : new VersionOrigin(VersionOrigin.Cause.REPAIR, null, label, "Repaired by " + job.repairer(), true);
    }

    private static int count(List<RepairPlan> plans, RepairPlan.Outcome outcome) {
        return (int) plans.stream().filter(plan -> plan.outcome() == outcome).count();
    }
}
