package dev.meanwhile.internal.account.saves;

import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Where a version comes from.
 *
 * @param deviceId null for an operator or a job
 * @param label the game's words for these bytes, which a restore or a repair keeps
 * @param note what a restore or a repair did
 * @param undoable whether the version that it replaces is kept for the undo window
 */
public record VersionOrigin(
        Cause cause,
        @Nullable UUID deviceId,
        @Nullable String label,
        @Nullable String note,
        boolean undoable) {
    public enum Cause {
        UPLOAD,
        RESTORE,
        REPAIR;

        /** As the API and the database spell it. */
        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public VersionOrigin withLabelOf(Save source) {
        return new VersionOrigin(cause, deviceId, source.label(), note, undoable);
    }
}
