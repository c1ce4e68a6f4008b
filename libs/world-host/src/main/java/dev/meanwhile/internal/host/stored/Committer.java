package dev.meanwhile.internal.host.stored;

import dev.meanwhile.engine.internal.Policy;
import dev.meanwhile.engine.internal.world.Storage;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.neighbours.EffectMessages;
import dev.meanwhile.internal.host.neighbours.LedgerCharges;
import dev.meanwhile.internal.host.store.Listing;
import dev.meanwhile.internal.host.store.Report;
import dev.meanwhile.internal.host.store.WorldStore;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.springframework.stereotype.Component;

/** Ends a batch: stores the world with all that it caused, or gives its payments back. */
@Component
record Committer(WorldStore store, EffectMessages effects, LedgerCharges charges) {

    /** @param always whether to store it even if time alone would bring the same state about again */
    void commit(WorldStore.Claim claim, Batch batch, Instant now, Instant nextEvent, boolean always) {
        WorkingCopy copy = batch.copy;
        World world = copy.world;
        Listing listing = copy.listing();
        var report = new Report(
                claim.id(),
                world.type(),
                effects.take(claim.id(), world),
                world.takeReplayToEnd(),
                listing.equals(copy.listed) ? null : listing);
        Instant wakeAt = world.type().has(Policy.WAKES_WHILE_UNLOADED) ? nextEvent : Instant.MAX;
        boolean changed = world.takeChanged() || !wakeAt.equals(copy.storedWakeAt);
        if (!always && !changed && report.isEmpty() && batch.outcomes.isEmpty()) {
            return;
        }
        // A state that cannot be shown must not be stored.
        world.view();
        world.seats().forEach(seat -> world.mine(seat.player().id()));
        boolean snapshot = world.type().has(Policy.KEEPS_SNAPSHOTS)
                && !dayOf(copy.storedAt).equals(dayOf(now));
        store.commit(new WorldStore.Commit(
                claim,
                Storage.save(world),
                wakeAt,
                snapshot,
                copy.replayParts,
                report,
                batch.outcomes,
                batch.payments));
        copy.listed = listing;
        copy.replayParts += report.replay().isEmpty() ? 0 : 1;
        copy.storedAt = now;
        copy.storedWakeAt = wakeAt;
    }

    void abandon(Batch batch) {
        batch.payments.forEach(charges::refund);
    }

    private static Instant dayOf(Instant instant) {
        return instant.truncatedTo(ChronoUnit.DAYS);
    }
}
