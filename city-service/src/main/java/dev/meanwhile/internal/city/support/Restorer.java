package dev.meanwhile.internal.city.support;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.internal.Blueprint;
import dev.meanwhile.engine.internal.world.Storage;
import dev.meanwhile.engine.internal.world.Time;
import dev.meanwhile.engine.internal.world.Timeline;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.Kind;
import dev.meanwhile.internal.host.neighbours.Timelines;
import dev.meanwhile.internal.host.running.Worlds;
import dev.meanwhile.internal.host.store.Listing;
import dev.meanwhile.internal.host.store.Snapshots;
import dev.meanwhile.internal.host.store.WorldRows;
import dev.meanwhile.internal.platform.problems.Problem;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Puts a snapshot in a city's place without loading the city, whose present state may be what breaks its rules. */
@Component
class Restorer {
    private final WorldRows rows;
    private final Snapshots snapshots;
    private final Timelines timelines;
    private final Worlds worlds;
    private final TransactionTemplate transactions;

    Restorer(
            WorldRows rows, Snapshots snapshots, Timelines timelines, Worlds worlds, TransactionTemplate transactions) {
        this.rows = rows;
        this.snapshots = snapshots;
        this.timelines = timelines;
        this.worlds = worlds;
        this.transactions = transactions;
    }

    /** Gives a snapshot of what it replaced, by which it can be undone. */
    Snapshots.Snapshot restore(UUID id, Blueprint type, long snapshot) {
        World restored = timelines.open(
                type,
                snapshots
                        .state(id, snapshot)
                        .orElseThrow(() -> Problem.notFound("snapshot_not_found", "This city has no such snapshot.")));
        Time.advance(restored, restored.tick(), 0);
        Snapshots.Snapshot replaced = transactions.execute(transaction -> {
            rows.fence(id);
            keepBuilders(
                    restored,
                    Storage.playersOf(
                            rows.read(id).orElseThrow(Kind.CITY::notFound).state()));
            Snapshots.Snapshot before = snapshots.take(id);
            rows.overwrite(id, restored);
            return before;
        });
        rows.find(id).ifPresent(place -> worlds.unload(id, place.ownerUrl()));
        return requireNonNull(replaced);
    }

    /** Who may build is not game state: a restore brings back nobody who was removed or deleted. */
    private static void keepBuilders(World restored, List<Player> builders) {
        List<String> ids = builders.stream().map(Player::id).toList();
        Listing.of(restored).playerIds().stream()
                .filter(id -> !ids.contains(id))
                .forEach(restored::leave);
        builders.stream()
                .filter(builder -> restored.seat(builder.id()) == null)
                .forEach(builder -> restored.join(builder, Timeline.NOTHING, Time.place(restored)));
    }
}
