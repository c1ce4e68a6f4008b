package dev.meanwhile.internal.host.stored;

import dev.meanwhile.engine.internal.Policy;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.store.Listing;
import dev.meanwhile.internal.host.store.WorldStore;
import java.time.Instant;

/** A stored world as it was loaded and has moved since, and what the store was last told about it. */
final class WorkingCopy {
    final World world;
    final Invitations invitations;
    Listing listed;
    int replayParts;
    Instant storedAt;
    Instant storedWakeAt;

    WorkingCopy(World world, Invitations invitations, WorldStore.Stored stored) {
        this.world = world;
        this.invitations = invitations;
        listed = listing();
        replayParts = stored.replayParts();
        storedAt = stored.updatedAt();
        // The stored time may have been put off by whoever woke the world, so the first round writes it again.
        storedWakeAt = world.type().has(Policy.WAKES_WHILE_UNLOADED) ? Instant.MIN : Instant.MAX;
    }

    Listing listing() {
        return Listing.of(world).withInvited(invitations.playerIds());
    }

    String roleOf(String playerId) {
        return invitations.roleOf(world, playerId);
    }
}
