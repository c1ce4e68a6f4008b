package dev.meanwhile.internal.host.simulation;

import dev.meanwhile.engine.internal.WorldType;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Notes who claims and who writes each world, as the fault suite's trigger does. */
final class AuditedWorldStore extends InMemoryWorldStore {
    private final Map<UUID, Claim> latestClaims = new HashMap<>();
    private final History history;

    AuditedWorldStore(InMemoryLeases leases, InMemoryOutbox outbox, InstantSource clock, History history) {
        super(leases, outbox, clock);
        this.history = history;
    }

    @Override
    public Optional<Claim> claim(UUID id, WorldType type, UUID replica) {
        Optional<Claim> claim = super.claim(id, type, replica);
        claim.ifPresent(granted -> {
            history.note(granted.toString());
            latestClaims.put(id, granted);
        });
        return claim;
    }

    @Override
    public void commit(Commit commit) {
        super.commit(commit);
        Claim claim = commit.claim();
        if (!claim.equals(latestClaims.get(claim.id()))) {
            history.broken("two writers: " + claim.id() + " was written after a later claim");
        }
    }
}
