package dev.meanwhile.games.plaza;

import dev.meanwhile.engine.Refusal;
import org.jspecify.annotations.Nullable;

/** What an avatar last said or showed, for as long as others see it, and how soon it may do so again. */
final class Voice<T> {

    static final int BURST = 5;
    static final int TICKS_PER_USE = 2 * Plaza.TICKS_PER_SECOND;
    static final int SHOWN_TICKS = 5 * Plaza.TICKS_PER_SECOND;

    @Nullable
    T shown;

    private long shownUntil;

    /** The tick at which the whole burst is available again. */
    private long restedAt;

    void show(T what, long tick) {
        long rested = Math.max(restedAt, tick) + TICKS_PER_USE;
        Refusal.unless(rested - tick <= BURST * TICKS_PER_USE, "too_fast", "Wait a moment before the next one.");
        restedAt = rested;
        shown = what;
        shownUntil = tick + SHOWN_TICKS;
    }

    void fade(long tick) {
        if (tick >= shownUntil) {
            shown = null;
        }
    }
}
