package dev.meanwhile.games.airline;

import dev.meanwhile.engine.Options;

/** The options of the player who makes the room. */
record Setup(int turns, int turnSeconds, int computers) {

    private static final int WEEK = 7 * 24 * 3600;

    static Setup of(Options options) {
        return new Setup(
                options.number("turns", 1, 100, 12),
                options.number("turnSeconds", 1, WEEK, 120),
                options.number("computers", 0, World.MAX_COMPANIES - 1, 0));
    }
}
