package dev.meanwhile.internal.account.repair;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.account.saves.History;
import dev.meanwhile.internal.account.saves.Payload;
import dev.meanwhile.internal.account.saves.Save;
import dev.meanwhile.internal.account.saves.Slot;
import dev.meanwhile.internal.account.saves.Spool;
import dev.meanwhile.internal.account.saves.StoredSave;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Works out what a job does with a save, and changes nothing. */
@Component
class Planner {
    private final History history;
    private final Results results;
    private final Workshop workshop;
    private final Spool spool;

    Planner(History history, Results results, Workshop workshop, Spool spool) {
        this.history = history;
        this.results = results;
        this.workshop = workshop;
        this.spool = spool;
    }

    /** The repairer is null for a job that restores or is being undone. */
    Plan plan(Job job, @Nullable InstalledRepairer repairer, UUID playerId) {
        var slot = new Slot(playerId, job.slot());
        StoredSave newest = history.newest(slot).orElse(null);
        if (newest == null) {
            return Plan.skip(slot, 0, "deleted");
        }
        Results.Result foretold = job.dryRunId() == null || job.undoing()
                ? null
                : results.find(job.dryRunId(), playerId).orElse(null);
        // Whatever has become of this save since the dry run, the operator did not agree to change it.
        if (foretold != null && Plan.Outcome.of(foretold.outcome()) != Plan.Outcome.CHANGED) {
            return Plan.repeat(slot, foretold);
        }
        if (repairer != null) {
            return repair(slot, newest, repairer);
        }
        return job.undoing() ? undo(job, slot, newest.save()) : restore(job, slot, newest.save());
    }

    private Plan repair(Slot slot, StoredSave newest, InstalledRepairer repairer) {
        try {
            return replace(slot, newest.save(), workshop.repair(repairer, newest), newest.save());
        } catch (RepairFailure failure) {
            return new Plan(
                    slot, newest.save().version(), Plan.Outcome.FAILED, null, null, failure.reason(), failure.stderr());
        }
    }

    private Plan restore(Job job, Slot slot, Save newest) {
        return newest.savedAt().isBefore(job.createdAt())
                ? goBack(slot, newest, history.lastBefore(slot, requireNonNull(job.restoreBefore())))
                : Plan.skip(slot, newest.version(), Plan.NEWER_PLAY);
    }

    /** Compares bytes, not versions, so that two jobs can be undone one after the other. */
    private Plan undo(Job job, Slot slot, Save newest) {
        return results.find(job.id(), slot.playerId())
                .filter(result -> newest.sha256().equals(result.sha256()))
                .map(result -> goBack(slot, newest, history.version(slot, result.fromVersion())))
                .orElseGet(() -> Plan.skip(slot, newest.version(), Plan.NEWER_PLAY));
    }

    private Plan goBack(Slot slot, Save newest, Optional<StoredSave> earlier) {
        return earlier.map(stored -> replace(slot, newest, spool.receive(stored.bytes()), stored.save()))
                .orElseGet(() -> Plan.skip(slot, newest.version(), Plan.NO_EARLIER_VERSION));
    }

    private static Plan replace(Slot slot, Save newest, Payload bytes, Save source) {
        if (bytes.sha256().equals(newest.sha256())) {
            bytes.close();
            return Plan.skip(slot, newest.version(), Plan.UNCHANGED);
        }
        return new Plan(slot, newest.version(), Plan.Outcome.CHANGED, bytes, source.label(), null, null);
    }
}
