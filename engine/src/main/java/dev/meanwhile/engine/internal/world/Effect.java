package dev.meanwhile.engine.internal.world;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the rules ask of the rest of the platform. */
public sealed interface Effect {
    String playerId();

    /** @param key null for an award that is paid every time */
    record Awarded(String playerId, @Nullable String key, Map<String, Long> amounts) implements Effect {}

    record Scored(String playerId, String leaderboard, long value, long tick) implements Effect {}

    record Reported(String playerId, String name, double value, long tick) implements Effect {}
}
