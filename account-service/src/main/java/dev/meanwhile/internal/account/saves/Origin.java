package dev.meanwhile.internal.account.saves;

import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Where a version comes from.
 *
 * @param deviceId null for an operator or a job
 * @param undoable whether the version that it replaces is kept for the undo window
 */
public record Origin(
        Cause cause, @Nullable UUID deviceId, @Nullable String label, boolean undoable) {
    public enum Cause {
        UPLOAD,
        RESTORE,
        REPAIR;

        /** As the API and the database spell it. */
        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
