package dev.meanwhile.engine;

import java.util.List;

/**
 * What a jar adds to the platform. Name the implementing class in {@code META-INF/services/dev.meanwhile.engine.Game}.
 */
public interface Game {

    default List<RoomType> rooms() {
        return List.of();
    }

    default List<CityType> cities() {
        return List.of();
    }

    default List<Repairer> repairers() {
        return List.of();
    }

    default List<Leaderboard> leaderboards() {
        return List.of();
    }
}
