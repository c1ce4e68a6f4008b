package dev.meanwhile.internal.platform.access;

import dev.meanwhile.internal.platform.PeriodicTasks;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.calls.ChangePoller;
import dev.meanwhile.internal.platform.calls.ServiceClients;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;

/**
 * This replica's copy of the bans, sign-outs and deletions in force, kept current by a short poll. Until it has its
 * first copy, the replica admits no player and is not ready.
 */
@Component
public class Revocations implements HealthIndicator {

    /** @param before what was in force when the feed was asked */
    private record Answer(Map<UUID, Revocation> before, Revocation.Changes changes) {}

    private final ChangePoller<Instant, Answer> poller;
    private final Clock clock;
    private final Map<UUID, Revocation> inForce = new ConcurrentHashMap<>();

    Revocations(
            ObjectProvider<RevocationFeed> ownFeed,
            ServiceClients serviceClients,
            Clock clock,
            PeriodicTasks periodicTasks) {
        RevocationFeed feed =
                ownFeed.getIfAvailable(() -> serviceClients.client(Service.ACCOUNT, RevocationFeed.class));
        this.poller = new ChangePoller<>(
                since -> new Answer(Map.copyOf(inForce), feed.since(since)),
                answer -> answer.changes().next(),
                this::apply);
        this.clock = clock;
        periodicTasks.every(Duration.ofSeconds(1), "learn of bans and sign-outs", poller::poll);
    }

    /** Throws the problem that says why this player may not act on this device. It never blocks. */
    public void check(UUID playerId, UUID deviceId) {
        if (!poller.hasPolled()) {
            throw Problem.unavailable("not_ready", "This replica has yet to learn who is banned. Try again.");
        }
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

    @Override
    public Health health() {
        try {
            loadIfMissing();
            return Health.up().build();
        } catch (Problem | DataAccessException unavailable) {
            return Health.outOfService().build();
        }
    }

    /** Saves a caller who can wait from being refused just before the next poll. */
    void loadIfMissing() {
        if (!poller.hasPolled()) {
            poller.poll();
        }
    }

    private void apply(Answer answer) {
        for (Revocation revocation : answer.changes().items()) {
            // What this replica did itself while the answer travelled is newer than the answer.
            if (Objects.equals(answer.before().get(revocation.subject()), inForce.get(revocation.subject()))) {
                learn(revocation);
            }
        }
        inForce.values().removeIf(revocation -> !holds(revocation));
    }

    private boolean holds(Revocation revocation) {
        return revocation.until().isAfter(clock.instant());
    }
}
