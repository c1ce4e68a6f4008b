package dev.meanwhile.internal.account.repair;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.account.saves.Payload;
import dev.meanwhile.internal.account.saves.Save;
import dev.meanwhile.internal.account.saves.SaveReader;
import dev.meanwhile.internal.account.saves.Slot;
import dev.meanwhile.internal.account.saves.StoredSave;
import dev.meanwhile.internal.account.saves.UploadSpool;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Works out what a job does with a save, and changes nothing. */
@Component
class RepairPlanner {
    private final SaveReader history;
    private final JobResults results;
    private final RepairerPool pool;
    private final UploadSpool spool;

    RepairPlanner(SaveReader history, JobResults results, RepairerPool pool, UploadSpool spool) {
        this.history = history;
        this.results = results;
        this.pool = pool;
        this.spool = spool;
    }

    /** The repairer is null for a job that restores or is being undone. */
    RepairPlan plan(Job job, @Nullable InstalledRepairer repairer, UUID playerId) {
        var slot = new Slot(playerId, job.slot());
        StoredSave newest = history.newest(slot).orElse(null);
        if (newest == null) {
            return RepairPlan.skip(slot, 0, "deleted");
        }
        JobResults.Result foretold = job.dryRunId() == null || job.undoing()
                ? null
                : results.find(job.dryRunId(), playerId).orElse(null);
        // Whatever has become of this save since the dry run, the operator did not agree to change it.
        if (foretold != null && RepairPlan.Outcome.of(foretold.outcome()) != RepairPlan.Outcome.CHANGED) {
            return RepairPlan.repeat(slot, foretold);
        }
        if (repairer != null) {
            return repair(slot, newest, repairer);
        }
        return job.undoing() ? undo(job, slot, newest.save()) : restore(job, slot, newest.save());
    }

    private RepairPlan repair(Slot slot, StoredSave newest, InstalledRepairer repairer) {
        try {
            return replace(slot, newest.save(), pool.repair(repairer, newest), newest.save());
        } catch (RepairFailure failure) {
            return new RepairPlan(
                    slot,
                    newest.save().version(),
                    RepairPlan.Outcome.FAILED,
                    null,
                    null,
                    failure.reason(),
                    failure.stderr());
        }
    }

    private RepairPlan restore(Job job, Slot slot, Save newest) {
        return newest.savedAt().isBefore(job.createdAt())
                ? goBack(slot, newest, history.lastBefore(slot, requireNonNull(job.restoreBefore())))
                : RepairPlan.skip(slot, newest.version(), RepairPlan.NEWER_PLAY);
    }

    /** Compares bytes, not versions, so that two jobs can be undone one after the other. */
    private RepairPlan undo(Job job, Slot slot, Save newest) {
        return results.find(job.id(), slot.playerId())
                .filter(result -> newest.sha256().equals(result.sha256()))
                .map(result -> goBack(slot, newest, history.version(slot, result.fromVersion())))
                .orElseGet(() -> RepairPlan.skip(slot, newest.version(), RepairPlan.NEWER_PLAY));
    }

    private RepairPlan goBack(Slot slot, Save newest, Optional<StoredSave> earlier) {
        return earlier.map(stored -> replace(slot, newest, spool.receive(stored.bytes()), stored.save()))
                .orElseGet(() -> RepairPlan.skip(slot, newest.version(), RepairPlan.NO_EARLIER_VERSION));
    }

    private static RepairPlan replace(Slot slot, Save newest, Payload bytes, Save source) {
        if (bytes.sha256().equals(newest.sha256())) {
            bytes.close();
            return RepairPlan.skip(slot, newest.version(), RepairPlan.UNCHANGED);
        }
        return new RepairPlan(slot, newest.version(), RepairPlan.Outcome.CHANGED, bytes, source.label(), null, null);
    }
}
