package dev.meanwhile.internal.account.repair;

import dev.meanwhile.internal.account.saves.Payload;
import dev.meanwhile.internal.account.saves.Requester;
import dev.meanwhile.internal.account.saves.SaveReader;
import dev.meanwhile.internal.account.saves.Slot;
import dev.meanwhile.internal.account.saves.StoredSave;
import dev.meanwhile.internal.account.saves.VersionOrigin;
import dev.meanwhile.internal.account.saves.VersionWriter;
import dev.meanwhile.internal.platform.audit.AuditInterceptor;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Repairs one save while its caller waits. */
@Component
class Repairs {
    record Repaired(boolean changed, long version) {}

    private final SaveReader history;
    private final VersionWriter versions;
    private final RepairerPool pool;
    private final LastFailures failures;
    private final RepairSettings settings;
    private final Clock clock;

    Repairs(
            SaveReader history,
            VersionWriter versions,
            RepairerPool pool,
            LastFailures failures,
            RepairSettings settings,
            Clock clock) {
        this.history = history;
        this.versions = versions;
        this.pool = pool;
        this.failures = failures;
        this.settings = settings;
        this.clock = clock;
    }

    /** The repairer runs outside any transaction; only its result is committed with the key. */
    Repaired repair(Requester who, Slot slot, InstalledRepairer repairer, @Nullable IdempotencyKey key) {
        Optional<Long> earlier = versions.madeBy(key);
        if (earlier.isPresent()) {
            return new Repaired(true, earlier.get());
        }
        var origin = new VersionOrigin(
                VersionOrigin.Cause.REPAIR, who.deviceId(), null, "Repaired by " + repairer.name(), true);
        for (int attempt = 0; attempt < settings.attempts(); attempt++) {
            StoredSave newest = history.requireNewest(slot);
            long version = newest.save().version();
            try (Payload repaired = pool.repair(repairer, newest)) {
                if (!repaired.sha256().equals(newest.save().sha256())) {
                    checkAllowance(who);
                    Optional<Long> made =
                            versions.replaceOnce(key, slot, version, repaired, origin.withLabelOf(newest.save()));
                    if (made.isPresent()) {
                        return new Repaired(true, made.get());
                    }
                } else if (history.requireNewest(slot).save().version() == version) {
                    AuditInterceptor.nothingChanged();
                    return new Repaired(false, version);
                }
            } catch (RepairFailure failure) {
                failures.record(repairer.name(), slot, failure);
                Problem problem = Problem.invalid("repair_failed", failure.reason());
                throw who.isOperator() ? problem.with("stderr", failure.stderr()) : problem;
            }
        }
        throw Problem.conflict("save_keeps_changing", "The save was replaced during every attempt to repair it.");
    }

    /** What a repair replaces cannot be removed for a while, so without this a player could store any amount. */
    private void checkAllowance(Requester who) {
        if (!who.isOperator() && history.undoableVersions(who.playerId(), clock.instant()) >= settings.ownRepairs()) {
            throw Problem.rateLimited(
                    "A player may have " + settings.ownRepairs() + " repairs that can still be undone.",
                    Duration.ofDays(1));
        }
    }
}
