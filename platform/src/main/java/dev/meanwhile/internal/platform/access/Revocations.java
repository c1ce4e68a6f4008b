package dev.meanwhile.internal.platform.access;

import dev.meanwhile.internal.platform.Chores;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.calls.Neighbours;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Component;

/** This replica's copy of the bans, sign-outs and deletions in force, kept current by a short poll. */
@Component
public class Revocations {

    private final Neighbours neighbours;
    private final Clock clock;
    private final Map<UUID, Revocation> inForce = new ConcurrentHashMap<>();
    private String query = "";

    Revocations(Neighbours neighbours, Clock clock, Chores chores) {
        this.neighbours = neighbours;
        this.clock = clock;
        chores.every(Duration.ofSeconds(1), "learn of bans and sign-outs", this::poll);
    }

    /** Throws the problem that says why this player may not act on this device. */
    public void check(UUID playerId, UUID deviceId) {
        for (UUID subject : List.of(playerId, deviceId)) {
            Revocation revocation = inForce.get(subject);
            if (revocation != null && holds(revocation)) {
                throw revocation.problem();
            }
        }
    }

    /** Takes effect on this replica at once, ahead of the poll. */
    public void learn(Revocation revocation) {
        inForce.put(revocation.subject(), revocation);
    }

    private void poll() {
        Map<UUID, Revocation> before = Map.copyOf(inForce);
        var changes = neighbours.get(Service.ACCOUNT, "/internal/revocations" + query, Revocation.Changes.class);
        for (Revocation revocation : changes.items()) {
            // What this replica did itself while the answer travelled is newer than the answer.
            if (Objects.equals(before.get(revocation.subject()), inForce.get(revocation.subject()))) {
                learn(revocation);
            }
        }
        query = "?since=" + changes.next();
        inForce.values().removeIf(revocation -> !holds(revocation));
    }

    private boolean holds(Revocation revocation) {
        return revocation.until().isAfter(clock.instant());
    }
}
