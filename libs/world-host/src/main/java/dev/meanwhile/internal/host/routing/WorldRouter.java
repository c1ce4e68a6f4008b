package dev.meanwhile.internal.host.routing;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.engine.internal.world.RulesFailed;
import dev.meanwhile.internal.host.ownership.ReplicaLease;
import dev.meanwhile.internal.host.store.Listing;
import dev.meanwhile.internal.host.store.WorldStore;
import dev.meanwhile.internal.host.store.WorldTypes;
import dev.meanwhile.internal.host.store.WriteBehindQueue;
import dev.meanwhile.internal.host.stored.StoredWorld;
import dev.meanwhile.internal.host.world.HostedWorld;
import dev.meanwhile.internal.host.world.Input;
import dev.meanwhile.internal.host.world.Watchdog;
import dev.meanwhile.internal.host.world.WorldMeters;
import dev.meanwhile.internal.host.world.WorldRegistry;
import dev.meanwhile.internal.platform.problems.Problem;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Brings a request to its world: loaded here, owned by another replica, or waiting in the database. */
@Component
public class WorldRouter {
    private static final Logger log = LoggerFactory.getLogger(WorldRouter.class);

    /** To a replica that can read the world, and from there to one that claimed it meanwhile. */
    private static final int MAX_HOPS = 2;

    private static final int ATTEMPTS = 4;

    private final WorldRegistry registry;
    private final StoredWorld.Factory storedWorlds;
    private final WorldStore store;
    private final WriteBehindQueue writeBehind;
    private final ReplicaLease lease;
    private final Peers peers;
    private final WorldTypes types;
    private final Watchdog watchdog;
    private final WorldMeters meters;

    WorldRouter(
            WorldRegistry registry,
            StoredWorld.Factory storedWorlds,
            WorldStore store,
            WriteBehindQueue writeBehind,
            ReplicaLease lease,
            Peers peers,
            WorldTypes types,
            Watchdog watchdog,
            WorldMeters meters) {
        this.registry = registry;
        this.storedWorlds = storedWorlds;
        this.store = store;
        this.writeBehind = writeBehind;
        this.lease = lease;
        this.peers = peers;
        this.types = types;
        this.watchdog = watchdog;
        this.meters = meters;
    }

    /** Blocks for the answer, or throws a {@link Problem}. */
    public byte[] ask(UUID id, Input.Request request) {
        return request instanceof Input.Command
                ? requireNonNull(meters.commands.record(() -> ask(id, request, 0)))
                : ask(id, request, 0);
    }

    /** For a request that a room which is over has no need of. */
    public void askUnlessEnded(UUID id, Input.Request request) {
        failsWith(ended().code(), () -> ask(id, request));
    }

    /** Ends a room. One whose rules fail even at that is deleted. */
    public void end(UUID id) {
        if (failsWith(RulesFailed.CODE, () -> askUnlessEnded(id, new Input.End(false)))) {
            delete(id);
        }
    }

    /** Only for a world that is stored or has ended. */
    public void delete(UUID id) {
        Optional<WorldStore.Location> location = store.find(id);
        store.delete(id);
        location.filter(WorldStore.Location::stored).ifPresent(was -> unload(id, was.ownerUrl()));
    }

    /** The {@code url} of a socket for this device. */
    public String admit(UUID id, Player player, boolean seat, Input.Device device) {
        return Json.STRICT
                .readTree(ask(id, new Input.Admit(player, seat, device)))
                .get("url")
                .asString();
    }

    /** Has the owner, if it can be reached, drop a copy that has been fenced or deleted. */
    public void unload(UUID id, @Nullable String ownerUrl) {
        try {
            if (ownerUrl != null) {
                forward(ownerUrl, id, new Input.Unload(), 0, 0);
            }
        } catch (Problem unreachable) {
            log.debug("An owner that cannot be reached finds out at its next write: {}", unreachable.getMessage());
        }
    }

    /** @param hops how often it has been forwarded */
    public byte[] ask(UUID id, Input.Request request, int hops) {
        HostedWorld world = registry.get(id);
        if (request instanceof Input.Unload) {
            if (world != null) {
                world.unload();
            }
            return HostedWorld.DONE;
        }
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            if (world == null) {
                WorldStore.Location location = store.find(id).orElseThrow(types::notFound);
                Optional<String> elsewhere = elsewhere(id, location);
                if (elsewhere.isPresent()) {
                    return forward(elsewhere.get(), id, request, hops, location.ownerSilentMillis());
                }
                WorldType type = types.get(location.type());
                world = registry.getOrAdd(id, () -> storedWorlds.create(id, type));
            }
            if (watchdog.isStalled(world)) {
                throw Problem.unavailable("busy", "This " + types.noun() + " waits for rules that do not return.");
            }
            Optional<byte[]> answer = world.ask(request);
            if (answer.isPresent()) {
                return answer.get();
            }
            registry.remove(world);
            world = null;
        }
        throw types.moving();
    }

    /** Empty if this replica should load the world. */
    private Optional<String> elsewhere(UUID id, WorldStore.Location location) {
        if (!location.stored() && location.finished()) {
            throw ended();
        }
        if (location.owner() != null && !location.owner().equals(lease.id())) {
            return Optional.ofNullable(location.ownerUrl());
        }
        if (!location.stored()) {
            if (location.owner() != null) {
                // Its own last write may have been dropped, and then it would be offered to players for ever.
                writeBehind.write(() -> store.list(id, Listing.ended(List.of())));
            }
            throw ended();
        }
        WorldType type = types.byName().get(location.type());
        boolean readable = type != null && type.rules().stateVersion() >= location.stateVersion();
        if (readable && !lease.draining()) {
            return Optional.empty();
        }
        return Optional.of(lease.another(location.type(), location.stateVersion())
                .orElseThrow(() -> readable
                        ? types.moving()
                        : Problem.unavailable(
                                "version_not_served",
                                "No server runs " + location.type() + " at state version " + location.stateVersion()
                                        + " or later.")));
    }

    private byte[] forward(String url, UUID id, Input.Request request, int hops, long silentMillis) {
        if (hops >= MAX_HOPS) {
            throw types.moving();
        }
        return peers.forward(url, id, new Peers.Forwarded(request, hops + 1), lease.patienceWith(silentMillis));
    }

    /** Any other problem is thrown. */
    private static boolean failsWith(String code, Runnable work) {
        try {
            work.run();
            return false;
        } catch (Problem problem) {
            if (!problem.code().equals(code)) {
                throw problem;
            }
            return true;
        }
    }

    static Problem ended() {
        return Problem.conflict("room_ended", "This game is over.");
    }
}
