package dev.meanwhile.internal.host.running;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.world.RulesFailed;
import dev.meanwhile.engine.internal.world.Time;
import dev.meanwhile.engine.internal.world.Timeline;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.neighbours.Timelines;
import dev.meanwhile.internal.host.sockets.EventLoops;
import dev.meanwhile.internal.host.store.Listing;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.problems.Problems;
import io.netty.channel.EventLoop;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Makes new worlds, in two steps so that no transaction waits for another service. */
@Component
public class WorldFactory {
    private final Host host;
    private final EventLoops loops;
    private final SecureRandom seeds = new SecureRandom();

    WorldFactory(Host host, EventLoops loops) {
        this.host = host;
        this.loops = loops;
    }

    /** A world in which this player has a seat, known to nobody yet. Throws the rules' {@link Refusal}. */
    public World start(WorldType type, Player player) {
        Instant now = host.clock().instant();
        Timeline timeline = host.timelines().shared(type, player.id(), now);
        Timeline personal = host.timelines().personal(type, player.id(), now);
        // Whoever has just synced a rollout expects a new world to have it, starting amounts and all.
        Instant change = timeline.lastChangeUntil(now.plus(Timelines.LEAD));
        Watchdog.Watch watch = host.watchdog().watch(type, null);
        try {
            World world = World.start(
                    type, seeds.nextLong(), now, player.options(), timeline, change.isAfter(now) ? change : now);
            world.join(player, personal, now);
            if (!type.city()) {
                world.hold(
                        requireNonNull(world.seat(player.id())),
                        now.plus(host.socketSettings().seatHeld()));
            }
            return world;
        } catch (RulesFailed failure) {
            host.meters().failed(type, "a new " + host.kind().noun(), failure);
            throw Problems.rulesFailed();
        } finally {
            watch.end();
        }
    }

    /** Call it in a transaction. An unstored room runs from now on; if the commit fails, its seat expires. */
    public UUID establish(World world) {
        WorldType type = world.type();
        if (host.replica().draining() && !type.stored()) {
            throw Problem.unavailable("draining", "This server is stopping, and starts no more games. Try again.");
        }
        EventLoop loop = type.stored() ? null : loops.forRoom();
        UUID id = UUID.randomUUID();
        Instant wakeAt = type.stored()
                ? StoredWorld.wakeAt(type, Time.nextEvent(world, host.clock().instant()))
                : Instant.MAX;
        host.rows().insert(id, world, host.replica().id(), wakeAt);
        host.commits()
                .write(new Report(
                        id, type, host.effects().take(id, world), 0, world.takeReplayLines(), Listing.of(world)));
        if (loop != null) {
            var room = new LiveWorld(id, world, host, loop);
            host.loaded().getOrAdd(id, () -> room);
            room.start();
        }
        return id;
    }
}
