package dev.meanwhile.internal.asset.releases;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.time.Instant;
import java.util.Set;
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

    boolean goesBeyond(Rollout other) {
        return percent > other.percent || (other.percent < 100 && !other.players.containsAll(players));
    }
}
