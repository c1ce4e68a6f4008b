package dev.meanwhile.internal.account.players;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A player's own row.
 *
 * @param banReason set by a ban, and cleared a moment after it has run out
 * @param bannedUntil null if the ban has no end
 */
public record Account(
        UUID id,
        String name,
        Instant createdAt,
        boolean muted,
        @Nullable Instant mutedUntil,
        @Nullable String banReason,
        @Nullable Instant bannedUntil) {

    public record Ban(String reason, @Nullable Instant until) {}

    public @Nullable Ban banAt(Instant now) {
        boolean over = bannedUntil != null && !bannedUntil.isAfter(now);
        return banReason == null || over ? null : new Ban(banReason, bannedUntil);
    }
}
