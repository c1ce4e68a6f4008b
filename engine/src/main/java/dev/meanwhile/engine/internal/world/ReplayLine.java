package dev.meanwhile.engine.internal.world;

import dev.meanwhile.engine.Options;
import dev.meanwhile.engine.Player;
import java.time.Instant;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** A line of a replay: something that happened to a world, and the tick at which it did. */
public sealed interface ReplayLine {
    long tick();

    record Start(
            long tick, int format, String game, String seed, Instant at, Options options, Map<String, String> assets)
            implements ReplayLine {}

    record Join(long tick, Player player, Map<String, String> assets) implements ReplayLine {}

    record Update(long tick, Player player, Map<String, String> assets) implements ReplayLine {}

    record Presence(long tick, String playerId, boolean online) implements ReplayLine {}

    record Leave(long tick, String playerId) implements ReplayLine {}

    /** @param seat counts those who are in the room, from 0, in the order in which they joined */
    record Command(long tick, int seat, Object command) implements ReplayLine {}

    record Serve(long tick, Map<String, String> assets) implements ReplayLine {}

    record End(long tick, JsonNode view) implements ReplayLine {}
}
