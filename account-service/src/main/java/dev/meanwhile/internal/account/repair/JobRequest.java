package dev.meanwhile.internal.account.repair;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.account.saves.Slot;
import dev.meanwhile.internal.platform.audit.Audited;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.text.TypedText;
import java.time.Instant;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * As in a rollout, a job takes its share of all players and the listed ones whatever the share.
 *
 * @param percent by default 100, or 0 if there is a list
 */
record JobRequest(
        @Nullable String repairer,
        @Nullable Instant restoreBefore,
        String slot,
        boolean dryRun,
        @Nullable Set<UUID> players,
        @Nullable Double percent,
        @Nullable String reason)
        implements Audited {

    JobRequest {
        repairer = TypedText.cleanOrNull(repairer);
        slot = TypedText.clean(slot);
        reason = reason == null || reason.isBlank() ? null : reason;
    }

    void check(Instant now) {
        Slot.checkName(slot);
        if ((repairer == null) == (restoreBefore == null)) {
            throw Problem.invalid("invalid_job", "A job takes either a repairer or restoreBefore.");
        }
        if (restoreBefore != null && (restoreBefore.isAfter(now) || restoreBefore.isBefore(Instant.EPOCH))) {
            throw Problem.invalid("invalid_job", "restoreBefore must be from 1970 to now, which is " + now + ".");
        }
        if (!(share() >= 0 && share() <= 100)) {
            throw Problem.invalid("invalid_job", "The percent must be from 0 to 100.");
        }
        if (share() == 0 && listed().isEmpty()) {
            throw Problem.invalid("invalid_job", "The job would take nobody: list some players, or give a percent.");
        }
    }

    double share() {
        return requireNonNullElse(percent, players == null ? 100.0 : 0.0);
    }

    Set<UUID> listed() {
        return requireNonNullElse(players, Set.of());
    }

    @Override
    public Object details() {
        return Map.of(
                repairer == null ? "restoreBefore" : "repairer",
                String.valueOf(repairer == null ? restoreBefore : repairer),
                "slot",
                slot,
                "dryRun",
                dryRun,
                "percent",
                share(),
                "listed",
                listed().size());
    }
}
