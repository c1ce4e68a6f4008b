package dev.meanwhile.internal.account.repair;

import dev.meanwhile.internal.account.saves.Payload;
import dev.meanwhile.internal.account.saves.Slot;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What a job means to do with one save.
 *
 * @param version the newest version when the plan was made, and the only one that it may replace
 * @param bytes null unless the outcome is a change
 * @param label that of the version which the bytes come from
 */
record RepairPlan(
        Slot slot,
        long version,
        Outcome outcome,
        @Nullable Payload bytes,
        @Nullable String label,
        @Nullable String reason,
        @Nullable String stderr)
        implements AutoCloseable {

    static final String UNCHANGED = "unchanged";
    static final String NEWER_PLAY = "newer_play";
    static final String NO_EARLIER_VERSION = "no_earlier_version";

    enum Outcome {
        CHANGED,
        SKIPPED,
        FAILED;

        static Outcome of(String label) {
            return valueOf(label.toUpperCase(Locale.ROOT));
        }

        /** As the API and the database spell it. */
        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static RepairPlan skip(Slot slot, long version, String reason) {
        return new RepairPlan(slot, version, Outcome.SKIPPED, null, null, reason, null);
    }

    /** The skip or failure of a dry run, again. */
    static RepairPlan repeat(Slot slot, JobResults.Result result) {
        return new RepairPlan(
                slot, result.fromVersion(), Outcome.of(result.outcome()), null, null, result.reason(), result.stderr());
    }

    @Override
    public void close() {
        if (bytes != null) {
            bytes.close();
        }
    }
}
