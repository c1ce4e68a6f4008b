package dev.meanwhile.internal.account.saves;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** An upload that lost, kept so that the player can still choose it. */
record Conflict(
        String conflictId,
        long size,
        String sha256,
        Instant savedAt,
        Save.@Nullable Device device,
        @Nullable String label) {

    static Conflict of(Save loser) {
        return new Conflict(
                Long.toString(loser.id()),
                loser.size(),
                loser.sha256(),
                loser.savedAt(),
                loser.device(),
                loser.label());
    }
}
