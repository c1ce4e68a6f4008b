package dev.meanwhile.internal.asset.releases;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Set;
import java.util.StringJoiner;
import java.util.UUID;

/**
 * One entry in a release's history.
 *
 * @param at when it takes effect for the server's rules
 * @param scheduled whether devices wait for that instant too; otherwise they follow at once
 */
public record Rollout(
        double percent,
        Set<UUID> players,
        Instant at,
        @JsonIgnore boolean scheduled) {

    public boolean isEmpty() {
        return percent == 0 && players.isEmpty();
    }

    /** Takes the release from everybody, now. A scheduled end is not one. */
    boolean isRollback() {
        return isEmpty() && !scheduled;
    }

    /** In words, such as "10% of players and 2 named players". */
    String audience() {
        var parts = new StringJoiner(" and ").setEmptyValue("nobody");
        if (percent > 0) {
            parts.add(BigDecimal.valueOf(percent).stripTrailingZeros().toPlainString() + "% of players");
        }
        if (!players.isEmpty()) {
            parts.add(players.size() + (players.size() == 1 ? " named player" : " named players"));
        }
        return parts.toString();
    }

    boolean goesBeyond(Rollout other) {
        return percent > other.percent || (other.percent < 100 && !other.players.containsAll(players));
    }
}
