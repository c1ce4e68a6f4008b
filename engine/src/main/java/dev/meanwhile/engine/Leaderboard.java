package dev.meanwhile.engine;

import dev.meanwhile.engine.internal.Names;

/**
 * A ranked list of players.
 *
 * @param clientScores whether game clients may post scores, and so make them up
 */
public record Leaderboard(String name, Keep keep, Order order, Period period, boolean clientScores) {

    /** What a new score does to the player's earlier one. */
    public enum Keep {
        BEST,
        LATEST,
        SUM
    }

    public enum Order {
        DESCENDING,
        ASCENDING
    }

    /** When the board starts afresh: at midnight UTC, on Monday at midnight UTC, or never. */
    public enum Period {
        DAILY,
        WEEKLY,
        ALL_TIME
    }

    public Leaderboard {
        Names.check("leaderboard", name);
    }

    /** An all-time board, highest first, that only the server writes to. */
    public static Leaderboard of(String name, Keep keep) {
        return new Leaderboard(name, keep, Order.DESCENDING, Period.ALL_TIME, false);
    }
}
