package dev.meanwhile.internal.host.running;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.engine.internal.world.RulesFailed;
import dev.meanwhile.internal.host.store.Listing;
import dev.meanwhile.internal.host.store.WorldRows;
import dev.meanwhile.internal.platform.calls.Neighbours;
import dev.meanwhile.internal.platform.games.InstalledGames;
import dev.meanwhile.internal.platform.problems.Problem;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Brings a request to its world: loaded here, owned by another replica, or waiting in the database. */
@Component
public class WorldRouter {
    /** @param hops how often it has been forwarded */
    record Forwarded(Request request, int hops) {}

    private static final Logger log = LoggerFactory.getLogger(WorldRouter.class);

    static final String PATH = "/internal/worlds/";
    /** To a replica that can read the world, and from there to one that claimed it meanwhile. */
    private static final int MAX_HOPS = 2;

    private static final int ATTEMPTS = 4;

    private final Host host;
    private final Map<String, WorldType> types;
    private final Neighbours neighbours;

    WorldRouter(Host host, InstalledGames games, Neighbours neighbours) {
        this.host = host;
        this.types = host.kind().types(games);
        this.neighbours = neighbours;
    }

    /** Blocks for the answer, or throws a {@link Problem}. */
    public byte[] ask(UUID id, Request request) {
        return request instanceof Request.Command
                ? requireNonNull(host.meters().commands.record(() -> ask(id, request, 0)))
                : ask(id, request, 0);
    }

    /** For a request that a room which is over has no need of. */
    public void askUnlessEnded(UUID id, Request request) {
        failsWith(ended().code(), () -> ask(id, request));
    }

    /** Ends a room. One whose rules fail even at that is deleted. */
    public void end(UUID id) {
        if (failsWith(RulesFailed.CODE, () -> askUnlessEnded(id, new Request.End(false)))) {
            delete(id);
        }
    }

    /** Only for a world that is stored or has ended. */
    public void delete(UUID id) {
        Optional<WorldRows.Location> location = host.rows().find(id);
        host.rows().delete(id);
        location.filter(WorldRows.Location::stored).ifPresent(was -> unload(id, was.ownerUrl()));
    }

    /** The {@code url} of a socket for this device. */
    public String admit(UUID id, Player player, boolean seat, Request.Device device) {
        return Json.STRICT
                .readTree(ask(id, new Request.Admit(player, seat, device)))
                .get("url")
                .asString();
    }

    /** Has the owner, if it can be reached, drop a copy that has been fenced or deleted. */
    public void unload(UUID id, @Nullable String ownerUrl) {
        try {
            if (ownerUrl != null) {
                forward(ownerUrl, id, new Request.Unload(), 0, 0);
            }
        } catch (Problem unreachable) {
            log.debug("An owner that cannot be reached finds out at its next write: {}", unreachable.getMessage());
        }
    }

    byte[] ask(UUID id, Request request, int hops) {
        HostedWorld world = host.loaded().get(id);
        if (request instanceof Request.Unload) {
            if (world != null) {
                world.unload();
            }
            return HostedWorld.DONE;
        }
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            if (world == null) {
                WorldRows.Location location = host.rows().find(id).orElseThrow(host.kind()::notFound);
                Optional<String> elsewhere = elsewhere(id, location);
                if (elsewhere.isPresent()) {
                    return forward(elsewhere.get(), id, request, hops, location.ownerSilentMillis());
                }
                WorldType type = requireNonNull(types.get(location.type()));
                world = host.loaded().getOrAdd(id, () -> new StoredWorld(id, type, host));
            }
            if (host.watchdog().isStalled(world)) {
                throw Problem.unavailable(
                        "busy", "This " + host.kind().noun() + " waits for rules that do not return.");
            }
            Optional<byte[]> answer = world.ask(request);
            if (answer.isPresent()) {
                return answer.get();
            }
            host.loaded().remove(world);
            world = null;
        }
        throw host.kind().moving();
    }

    /** Empty if this replica should load the world. */
    private Optional<String> elsewhere(UUID id, WorldRows.Location location) {
        if (!location.stored() && location.finished()) {
            throw ended();
        }
        if (location.owner() != null && !location.owner().equals(host.replica().id())) {
            return Optional.ofNullable(location.ownerUrl());
        }
        if (!location.stored()) {
            if (location.owner() != null) {
                // Its own last write may have been dropped, and then it would be offered to players for ever.
                host.writeBehind().write(() -> host.rows().list(id, Listing.ended(List.of())));
            }
            throw ended();
        }
        WorldType type = types.get(location.type());
        boolean readable = type != null && type.rules().stateVersion() >= location.stateVersion();
        if (readable && !host.replica().draining()) {
            return Optional.empty();
        }
        return Optional.of(host.replica()
                .another(location.type(), location.stateVersion())
                .orElseThrow(() -> readable
                        ? host.kind().moving()
                        : Problem.unavailable(
                                "version_not_served",
                                "No server runs " + location.type() + " at state version " + location.stateVersion()
                                        + " or later.")));
    }

    private byte[] forward(String url, UUID id, Request request, int hops, long silentMillis) {
        if (hops >= MAX_HOPS) {
            throw host.kind().moving();
        }
        return neighbours.postBytes(
                "The server that has this " + host.kind().noun(),
                URI.create(url + PATH + id),
                Json.STRICT.writeValueAsBytes(new Forwarded(request, hops + 1)),
                host.replica().patienceWith(silentMillis));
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
