package dev.meanwhile.internal.host.routing;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.internal.Policy;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.world.RulesFailed;
import dev.meanwhile.engine.internal.world.Time;
import dev.meanwhile.engine.internal.world.Timeline;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.live.LiveWorld;
import dev.meanwhile.internal.host.neighbours.EffectMessages;
import dev.meanwhile.internal.host.neighbours.Timelines;
import dev.meanwhile.internal.host.ownership.ReplicaLease;
import dev.meanwhile.internal.host.runtime.HostRuntime;
import dev.meanwhile.internal.host.store.Listing;
import dev.meanwhile.internal.host.store.Report;
import dev.meanwhile.internal.host.store.WorldStore;
import dev.meanwhile.internal.host.world.Seating;
import dev.meanwhile.internal.host.world.Watchdog;
import dev.meanwhile.internal.host.world.WorldMeters;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.problems.Problems;
import java.time.Instant;
import java.util.UUID;
import java.util.concurrent.ScheduledExecutorService;
import org.springframework.stereotype.Component;

/** Makes new worlds, in two steps so that no transaction waits for another service. */
@Component
public class WorldFactory {
    private final LiveWorld.Factory liveWorlds;
    private final Seating seating;
    private final Timelines timelines;
    private final EffectMessages effects;
    private final WorldStore store;
    private final ReplicaLease lease;
    private final Watchdog watchdog;
    private final WorldMeters meters;
    private final HostRuntime runtime;

    WorldFactory(
            LiveWorld.Factory liveWorlds,
            Seating seating,
            Timelines timelines,
            EffectMessages effects,
            WorldStore store,
            ReplicaLease lease,
            Watchdog watchdog,
            WorldMeters meters,
            HostRuntime runtime) {
        this.liveWorlds = liveWorlds;
        this.seating = seating;
        this.timelines = timelines;
        this.effects = effects;
        this.store = store;
        this.lease = lease;
        this.watchdog = watchdog;
        this.meters = meters;
        this.runtime = runtime;
    }

    /** A world in which this player has a seat, known to nobody yet. Throws the rules' {@link Refusal}. */
    public World start(WorldType type, Player player) {
        Instant now = runtime.now();
        Timeline timeline = timelines.shared(type, player.id(), now);
        Timeline personal = timelines.personal(type, player.id(), now);
        // Whoever has just synced a rollout expects a new world to have it, starting amounts and all.
        Instant change = timeline.lastChangeUntil(now.plus(Timelines.LEAD));
        Watchdog.Watch watch = watchdog.watch(type, null);
        try {
            World world = World.start(
                    type, runtime.newSeed(), now, player.options(), timeline, change.isAfter(now) ? change : now);
            seating.seat(world, player, personal, now, false);
            return world;
        } catch (RulesFailed failure) {
            meters.failed(type, "a new game", failure);
            throw Problems.rulesFailed();
        } finally {
            watch.end();
        }
    }

    /** Call it in a transaction. An unstored room runs from now on; if the commit fails, its seat expires. */
    public UUID establish(World world) {
        WorldType type = world.type();
        if (lease.draining() && !type.has(Policy.DRAIN_HANDS_OVER)) {
            throw Problem.unavailable("draining", "This server is stopping, and starts no more games. Try again.");
        }
        ScheduledExecutorService loop = type.stored() ? null : runtime.nextLoop();
        UUID id = runtime.newId();
        Instant wakeAt = type.has(Policy.WAKES_WHILE_UNLOADED) ? Time.nextEvent(world, runtime.now()) : Instant.MAX;
        var first = new Report(id, type, effects.take(id, world), world.takeReplayLines(), Listing.of(world));
        store.insert(world, lease.id(), wakeAt, first);
        if (loop != null) {
            liveWorlds.start(id, world, loop);
        }
        return id;
    }
}
