package dev.meanwhile.engine.internal.world;

import dev.meanwhile.engine.Options;
import dev.meanwhile.engine.Player;
import java.time.Instant;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** A line of a replay: something that happened to a world, and the tick at which it did. */
public sealed interface Input {
    long tick();

    record Start(
            long tick, int format, String game, String seed, Instant at, Options options, Map<String, String> assets)
            implements Input {}

    record Join(long tick, Player player, Map<String, String> assets) implements Input {}

    record Update(long tick, Player player, Map<String, String> assets) implements Input {}

    record Presence(long tick, String playerId, boolean online) implements Input {}

    record Leave(long tick, String playerId) implements Input {}

    /** @param seat counts those who are in the room, from 0, in the order in which they joined */
    record Command(long tick, int seat, Object command) implements Input {}

    record Serve(long tick, Map<String, String> assets) implements Input {}

    record End(long tick, JsonNode view) implements Input {}
}
