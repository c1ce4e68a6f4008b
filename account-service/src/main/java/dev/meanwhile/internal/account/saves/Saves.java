package dev.meanwhile.internal.account.saves;

import dev.meanwhile.internal.platform.audit.AuditInterceptor;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.problems.Problem;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Decides what becomes of an upload or a restore: a new version, a repeat or a conflict. */
@Component
class Saves {
    private final SaveReader history;
    private final VersionWriter versions;
    private final UploadSpool spool;
    private final Counter stored;
    private final Counter repeated;
    private final Counter conflicts;
    private final Counter restored;
    private final DistributionSummary sizes;

    Saves(SaveReader history, VersionWriter versions, UploadSpool spool, MeterRegistry meters) {
        this.history = history;
        this.versions = versions;
        this.spool = spool;
        stored = writes(meters, "stored");
        repeated = writes(meters, "repeated");
        conflicts = writes(meters, "conflict");
        restored = writes(meters, "restored");
        sizes = meters.summary("meanwhile.saves.size.bytes");
    }

    Save upload(Slot slot, long replaces, Payload payload, VersionOrigin origin) {
        sizes.record((double) payload.size());
        Optional<Save> added = versions.replace(slot, replaces, payload, origin);
        if (added.isPresent()) {
            stored.increment();
            return added.get();
        }
        // Keeping the loser commits, which must not pass for the write itself.
        AuditInterceptor.nothingChanged();
        Save newest = history.newest(slot).map(StoredSave::save).orElseThrow(() -> nothingToReplace(slot));
        if (isRepeat(newest, replaces, payload)) {
            return repeat(newest);
        }
        conflicts.increment();
        throw stale(newest)
                .with(
                        "conflictId",
                        Conflict.of(versions.keepLoser(slot, payload, origin)).conflictId());
    }

    /** What a restore with this key has made already. */
    Optional<Save> restoredBy(@Nullable IdempotencyKey key, Slot slot) {
        return versions.madeBy(key)
                .map(version -> repeat(history.requireVersion(slot, version).save()));
    }

    /** With no version to replace, it replaces whichever is newest: that one stays in the history. */
    Save restore(
            Slot slot, StoredSave source, @Nullable Long replaces, VersionOrigin origin, @Nullable IdempotencyKey key) {
        try (Payload payload = spool.receive(source.bytes(), slot.playerId())) {
            long current = replaces == null ? history.requireNewest(slot).save().version() : replaces;
            Optional<Long> added = versions.replaceOnce(key, slot, current, payload, origin.withLabelOf(source.save()));
            if (added.isPresent()) {
                restored.increment();
                return history.requireVersion(slot, added.get()).save();
            }
            Save newest = history.requireNewest(slot).save();
            if (isRepeat(newest, current, payload)) {
                return repeat(newest);
            }
            throw stale(newest);
        }
    }

    /** A repeat is known by its note, since the first try may have pushed its own source out of the history. */
    Save restoreVersion(
            Slot slot, long version, @Nullable Long replaces, VersionOrigin origin, @Nullable IdempotencyKey key) {
        return Optional.ofNullable(replaces)
                .flatMap(seen -> history.newest(slot).map(StoredSave::save).filter(save -> save.version() == seen + 1))
                .filter(save ->
                        save.cause().equals(origin.cause().label()) && Objects.equals(save.note(), origin.note()))
                .map(this::repeat)
                .orElseGet(() -> restore(slot, history.requireVersion(slot, version), replaces, origin, key));
    }

    private static boolean isRepeat(Save newest, long replaces, Payload payload) {
        return newest.version() == replaces + 1 && newest.sha256().equals(payload.sha256());
    }

    private Save repeat(Save newest) {
        AuditInterceptor.nothingChanged();
        repeated.increment();
        return newest;
    }

    private static Problem stale(Save newest) {
        return new Problem(
                        412,
                        "save_conflict",
                        "The slot %s is at version %d, which this write has not seen."
                                .formatted(newest.slot(), newest.version()))
                .with("currentVersion", newest.version())
                .with("cause", newest.cause());
    }

    private static Problem nothingToReplace(Slot slot) {
        return new Problem(
                        412, "save_conflict", "The slot " + slot.name() + " is empty. Create it with If-None-Match: *.")
                .with("currentVersion", 0);
    }

    private static Counter writes(MeterRegistry meters, String outcome) {
        return meters.counter("meanwhile.saves.writes", "outcome", outcome);
    }
}
