package dev.meanwhile.engine;

import java.time.Instant;
import java.util.Map;
import java.util.random.RandomGenerator;

/**
 * The only door out of the rules. Effects are collected here and carried out once the state that caused them is safe. A
 * refused command has none.
 */
public interface Step {

    /** Ticks since the start in a room that ticks; whole seconds since the start everywhere else. */
    long tick();

    /**
     * The date at this {@link #tick}, for rules that care about the calendar. It stands still while an operator skips a
     * city ahead, so count a timer in ticks.
     */
    Instant now();

    /**
     * Seeded chance that players cannot predict. Draws follow one another across commands and ticks. Within {@link
     * Simulation#settle} they depend only on the seed and the age, so cutting an absence changes nothing.
     */
    RandomGenerator random();

    /** Chance that depends only on the seed, the tick and the label, whatever was drawn before. */
    RandomGenerator random(String label);

    /** The options of the player who made the room. */
    Options options();

    /** A file as the owner of the city is served it; in a room, as everyone is served it. */
    <T> T asset(Asset<T> asset);

    /** A file as this player is served it, with their experiments. */
    <T> T asset(Asset<T> asset, Player player);

    /** Sends an event to everyone present. A record named {@code FishCaught} gains {@code "type": "fishCaught"}. */
    void emit(Object event);

    /** Sends an event to one player, if they are present. */
    void tell(String playerId, Object event);

    /**
     * Adds to a player's ledger, every time. No amount may be negative. A command that names what cannot be a player's id
     * fails.
     */
    void award(String playerId, Map<String, Long> amounts);

    /**
     * The same, for what a player earns once in this room or city, such as a goal. A key is used up for good, even if a
     * city is restored, so never make one from a count in the state.
     */
    void award(String playerId, String key, Map<String, Long> amounts);

    void score(String playerId, String leaderboard, long value);

    /** Records {@code server.<name>} for the metrics of experiments. */
    void report(String playerId, String name, double value);

    /** Ends the room once its last frame is out. A city never ends. */
    void finish();
}
