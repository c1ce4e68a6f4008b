package dev.meanwhile.internal.host.stored;

import dev.meanwhile.engine.internal.Policy;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.neighbours.Profiles;
import dev.meanwhile.internal.host.neighbours.Timelines;
import dev.meanwhile.internal.host.ownership.ReplicaLease;
import dev.meanwhile.internal.host.store.WorldStore;
import dev.meanwhile.internal.host.store.WorldTypes;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.stereotype.Component;

/** Claims a stored world for this replica, reads it with its assets and profiles, and gives it up again. */
@Component
record WorldLoader(WorldStore store, ReplicaLease lease, Timelines timelines, Profiles profiles, WorldTypes types) {
    private static final Logger log = LoggerFactory.getLogger(WorldLoader.class);

    Optional<WorldStore.Claim> claim(UUID id, WorldType type) {
        return store.claim(id, type, lease.id());
    }

    boolean holds(WorldStore.Claim claim) {
        return lease.holds(claim.owner());
    }

    WorkingCopy load(WorldStore.Claim claim, WorldType type) {
        WorldStore.Stored stored = store.read(claim.id()).orElseThrow(types::notFound);
        if (stored.epoch() != claim.epoch()) {
            throw types.moving();
        }
        World world = timelines.open(type, stored.state());
        List<String> invited = type.has(Policy.COMMANDED_BY_INVITATION) ? store.invitedTo(claim.id()) : List.of();
        return new WorkingCopy(world, new Invitations(invited), stored);
    }

    void renewAssets(World world, Instant now) {
        timelines.renew(world, now);
    }

    /** False if account-service cannot say. */
    boolean renewProfiles(World world, Instant now) {
        return profiles.renew(world, now);
    }

    void release(WorldStore.Claim claim) {
        try {
            if (holds(claim)) {
                store.release(claim);
            }
        } catch (DataAccessException e) {
            log.debug("The row keeps this replica as its owner, which can claim it again", e);
        }
    }
}
