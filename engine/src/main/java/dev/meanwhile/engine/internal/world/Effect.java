package dev.meanwhile.engine.internal.world;

import java.util.Map;

/** What the rules ask of the rest of the platform. */
public sealed interface Effect {
    String playerId();

    record Awarded(String playerId, String key, Map<String, Long> amounts) implements Effect {}

    record Scored(String playerId, String leaderboard, long value, long tick) implements Effect {}

    record Reported(String playerId, String name, double value, long tick) implements Effect {}
}
