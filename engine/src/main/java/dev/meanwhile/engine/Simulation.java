package dev.meanwhile.engine;

import org.jspecify.annotations.Nullable;

/**
 * Rules for a world in which time passes whether or not anyone looks: a city, or a room with deadlines. The engine jumps
 * from event to event:
 *
 * <pre>{@code
 * while (left > 0) { n = min(left, max(1, quietSeconds(s))); drift(s, n); settle(s, step); left -= n; }
 * }</pre>
 *
 * <p>The law: advancing by a and then by b equals advancing by a + b, exactly. Use whole numbers.
 */
public interface Simulation<S, C, V> extends Rules<S, C, V> {

    /** The answer of {@link #quietSeconds} when nothing is coming. */
    long FOREVER = Long.MAX_VALUE;

    /** How long until anything but steady change happens. */
    long quietSeconds(S state);

    /** Steady change, in closed form. It never spans more than {@link #quietSeconds}. */
    void drift(S state, long seconds);

    /** Does whatever is due now. It also runs when nothing is due, wherever an absence happens to be cut. */
    void settle(S state, Step step);

    /**
     * From this second on, {@link Step#asset} gives other files. Keep what {@link #drift} and {@link #view} need from
     * them in a {@code transient} field, and fill it in {@link #start} and {@link #opened} too.
     */
    default void rebalance(S state, Step step) {}

    /** The owner of a city is looking at it: start afresh whatever {@link #away} reports. */
    default void seen(S state) {}

    /** What happened since {@link #seen}, as a record or a map. The engine adds {@code seconds}. */
    default @Nullable Object away(S state) {
        return null;
    }
}
