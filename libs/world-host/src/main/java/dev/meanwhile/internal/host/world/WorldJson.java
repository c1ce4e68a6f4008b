package dev.meanwhile.internal.host.world;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.internal.protocol.ObjectBytes;
import dev.meanwhile.engine.internal.world.Seat;
import dev.meanwhile.engine.internal.world.Storage;
import dev.meanwhile.engine.internal.world.World;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** A world as the REST API shows it. */
public final class WorldJson {
    private record Owner(String id, String name) {}

    private record Seated(String id, String name, boolean online) {}

    /** A shorter gap is a pause between two commands, not an absence. */
    private static final long SHORTEST_ABSENCE_SECONDS = 5;

    private WorldJson() {}

    public static ObjectBytes toEveryone(UUID id, World world) {
        return new ObjectBytes(world.view().length)
                .putValue("id", id)
                .putValue("type", world.type().name())
                .put("view", world.view());
    }

    public static byte[] toPlayer(UUID id, World world, String playerId, String role, boolean online) {
        Player owner = requireNonNull(world.seat(world.ownerId())).player();
        ObjectBytes look = toEveryone(id, world)
                .putValue("owner", new Owner(owner.id(), owner.name()))
                .putValue("role", role)
                .put("mine", world.mine(playerId));
        if (world.isOwner(playerId) && !online && world.secondsUnseen() >= SHORTEST_ABSENCE_SECONDS) {
            look.putValue("away", world.away());
        }
        return look.end();
    }

    public static byte[] toOperator(UUID id, World world, Set<String> online, List<String> invited, boolean secrets) {
        List<Seated> players = world.seats().stream()
                .map(Seat::player)
                .map(player -> new Seated(player.id(), player.name(), online.contains(player.id())))
                .toList();
        ObjectBytes details = toEveryone(id, world)
                .put("tick", world.tick())
                .putValue("players", players)
                .put(
                        "spectators",
                        online.size() - players.stream().filter(Seated::online).count());
        if (!invited.isEmpty()) {
            details.putValue("invited", invited);
        }
        if (secrets) {
            details.putValue("seed", Long.toString(world.seed())).put("state", Storage.stateOf(world));
        }
        return details.end();
    }
}
