package dev.meanwhile.internal.platform.access;

import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Access tokens that no longer count. A newer revocation of the same subject replaces the older, so a ban is lifted by
 * moving its end to now.
 *
 * @param subject a player, or one device
 * @param until need not be later than the expiry of the last token issued
 * @param banReason what a banned player is told
 * @param bannedUntil the ban's own end, if it has one
 */
public record Revocation(
        UUID subject,
        Reason reason,
        Instant until,
        @Nullable String banReason,
        @Nullable Instant bannedUntil) {

    public enum Reason {
        SIGNED_OUT,
        BANNED,
        DELETED
    }

    /**
     * The answer to {@code GET /internal/revocations?since=}: those changed since then or, without {@code since}, all
     * that are in force.
     *
     * @param next what to ask with next time; early enough to catch a change whose commit was slow
     */
    public record Changes(List<Revocation> items, Instant next) {}

    public Revocation(UUID subject, Reason reason, Instant until) {
        this(subject, reason, until, null, null);
    }

    /** The one answer that a banned player gets, at a sign-in as on any other route. */
    public static Problem banned(@Nullable String reason, @Nullable Instant until) {
        String end = until == null ? "" : " until " + until;
        String why = reason == null ? "." : ": " + reason;
        Problem banned = Problem.forbidden("banned", "This player is banned" + end + why);
        if (reason != null) {
            banned.with("reason", reason);
        }
        return until == null ? banned : banned.with("until", until);
    }

    public Problem problem() {
        return switch (reason) {
            case SIGNED_OUT -> Problem.unauthorized("signed_out", "This device was signed out. Sign in again.");
            case BANNED -> banned(banReason, bannedUntil);
            case DELETED -> Problem.unauthorized("player_deleted", "This player was deleted.");
        };
    }
}
