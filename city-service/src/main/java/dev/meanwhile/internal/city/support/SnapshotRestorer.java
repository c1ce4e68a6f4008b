package dev.meanwhile.internal.city.support;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.world.Storage;
import dev.meanwhile.engine.internal.world.Time;
import dev.meanwhile.engine.internal.world.Timeline;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.neighbours.Timelines;
import dev.meanwhile.internal.host.routing.WorldRouter;
import dev.meanwhile.internal.host.store.Listing;
import dev.meanwhile.internal.host.store.Snapshots;
import dev.meanwhile.internal.host.store.WorldRows;
import dev.meanwhile.internal.host.store.WorldTypes;
import dev.meanwhile.internal.platform.idempotency.Idempotency;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.problems.Problem;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Puts a snapshot in a city's place without loading the city, whose present state may be what breaks its rules. */
@Component
class SnapshotRestorer {
    private final WorldTypes types;
    private final WorldRows rows;
    private final Snapshots snapshots;
    private final Timelines timelines;
    private final WorldRouter worlds;
    private final Idempotency idempotency;

    SnapshotRestorer(
            WorldTypes types,
            WorldRows rows,
            Snapshots snapshots,
            Timelines timelines,
            WorldRouter worlds,
            Idempotency idempotency) {
        this.types = types;
        this.rows = rows;
        this.snapshots = snapshots;
        this.timelines = timelines;
        this.worlds = worlds;
        this.idempotency = idempotency;
    }

    /** Gives a snapshot of what it replaced, by which it can be undone. */
    Snapshots.Snapshot restore(UUID id, WorldType type, long snapshot, @Nullable IdempotencyKey key) {
        Snapshots.Snapshot replaced =
                idempotency.earlier(key, Snapshots.Snapshot.class).orElseGet(() -> replace(id, type, snapshot, key));
        rows.find(id).ifPresent(location -> worlds.unload(id, location.ownerUrl()));
        return replaced;
    }

    private Snapshots.Snapshot replace(UUID id, WorldType type, long snapshot, @Nullable IdempotencyKey key) {
        World restored = timelines.open(
                type,
                snapshots
                        .state(id, snapshot)
                        .orElseThrow(() -> Problem.notFound("snapshot_not_found", "This city has no such snapshot.")));
        Time.advance(restored, restored.tick(), 0);
        return idempotency.once(key, Snapshots.Snapshot.class, () -> {
            rows.fence(id);
            byte[] present = rows.read(id).orElseThrow(types::notFound).state();
            Time.relive(restored, present);
            keepBuilders(restored, Storage.playersOf(present));
            Snapshots.Snapshot before = snapshots.take(id);
            rows.overwrite(id, restored);
            return before;
        });
    }

    /** Who may build is not game state: a restore brings back nobody who was removed or deleted. */
    private static void keepBuilders(World restored, List<Player> builders) {
        List<String> ids = builders.stream().map(Player::id).toList();
        Listing.of(restored).playerIds().stream()
                .filter(id -> !ids.contains(id))
                .forEach(restored::leave);
        builders.stream()
                .filter(builder -> restored.seat(builder.id()) == null)
                .forEach(builder -> restored.join(builder, Timeline.NOTHING, Time.assetTime(restored)));
    }
}
