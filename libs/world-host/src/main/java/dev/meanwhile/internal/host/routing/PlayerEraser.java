package dev.meanwhile.internal.host.routing;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.engine.internal.world.RulesFailed;
import dev.meanwhile.engine.internal.world.Storage;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.neighbours.Timelines;
import dev.meanwhile.internal.host.store.Snapshots;
import dev.meanwhile.internal.host.store.WorldRows;
import dev.meanwhile.internal.host.store.WorldTypes;
import dev.meanwhile.internal.host.world.Input;
import dev.meanwhile.internal.platform.problems.Problem;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;

/** Takes a deleted player out of a world that goes on without them, and out of its snapshots. */
@Component
public class PlayerEraser {
    private static final Logger log = LoggerFactory.getLogger(PlayerEraser.class);

    private final WorldRouter worlds;
    private final WorldRows rows;
    private final Snapshots snapshots;
    private final Timelines timelines;
    private final WorldTypes types;

    PlayerEraser(WorldRouter worlds, WorldRows rows, Snapshots snapshots, Timelines timelines, WorldTypes types) {
        this.worlds = worlds;
        this.rows = rows;
        this.snapshots = snapshots;
        this.timelines = timelines;
        this.types = types;
    }

    /** False if the state may still name the player, since the rules fail or the game was over already. */
    public boolean erase(UUID id, UUID player) {
        String playerId = player.toString();
        // The world comes first, since storing it may take one more snapshot.
        boolean removed = expel(id, playerId);
        for (Snapshots.Snapshot snapshot : snapshots.of(id)) {
            snapshots
                    .state(id, snapshot.id())
                    .filter(state -> seats(state, playerId))
                    .ifPresent(state -> snapshots.replaceState(snapshot.id(), without(typeOf(id), state, playerId)));
        }
        return removed;
    }

    private boolean expel(UUID id, String playerId) {
        try {
            byte[] answer = worlds.ask(id, new Input.Leave(playerId));
            return Json.STRICT.readTree(answer).path("midGame").asBoolean(false);
        } catch (Problem problem) {
            if (problem.code().equals(RulesFailed.CODE)) {
                rows.read(id).ifPresent(stored -> eraseFromBroken(id, stored.state(), playerId));
            } else if (!problem.code().equals(WorldRouter.ended().code())) {
                throw problem;
            }
            return false;
        }
    }

    private void eraseFromBroken(UUID id, byte[] state, String playerId) {
        WorldType type = typeOf(id);
        if (seats(state, playerId) && !rows.replaceState(id, type, state, without(type, state, playerId))) {
            throw types.moving();
        }
    }

    /** Only the rules know where their state names a player. No time passes, and what they cause goes nowhere. */
    private byte[] without(WorldType type, byte[] state, String playerId) {
        try {
            World world = timelines.open(type, state);
            world.leave(playerId);
            return Storage.save(world);
        } catch (RulesFailed failure) {
            log.warn("The rules of {} cannot remove a deleted player, whose seat stays nameless", type.name(), failure);
            return nameless(state, playerId);
        }
    }

    /** The seat stays, so that mended rules are told to remove it. */
    private static byte[] nameless(byte[] state, String playerId) {
        JsonNode tree = Json.STATE
                .reader(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
                .readTree(state);
        tree.withObject("/header/seats/" + playerId).set("player", Json.STATE.valueToTree(Player.of(playerId, "")));
        return Json.STATE.writeValueAsBytes(tree);
    }

    private static boolean seats(byte[] state, String playerId) {
        return Storage.playersOf(state).stream().anyMatch(player -> player.id().equals(playerId));
    }

    private WorldType typeOf(UUID id) {
        return types.get(rows.find(id).orElseThrow(types::notFound).type());
    }
}
