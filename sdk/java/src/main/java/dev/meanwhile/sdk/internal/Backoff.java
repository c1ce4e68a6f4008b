package dev.meanwhile.sdk.internal;

import dev.meanwhile.sdk.MeanwhileException;
import java.time.Duration;
import java.util.concurrent.ThreadLocalRandom;

/** Pauses that double, with jitter so that players who were cut off together do not return together. */
public final class Backoff {
    private static final long FIRST_MILLIS = 100;
    private static final long LONGEST_MILLIS = 5_000;

    private final Duration patience;
    private long ceiling = FIRST_MILLIS;
    private long firstFailure;
    private boolean failing;

    /** @param patience how long after the first failure a new try may still begin */
    public Backoff(Duration patience) {
        this.patience = patience;
    }

    /** For when a try got somewhere before it failed. */
    public void reset() {
        failing = false;
        ceiling = FIRST_MILLIS;
    }

    /** Sleeps until the next try, or throws the failure if there is to be none. */
    public void pauseOrThrow(MeanwhileException failure) {
        if (!failing) {
            failing = true;
            firstFailure = System.nanoTime();
        }
        long asked = Long.parseLong(Json.text(failure.problem(), Http.RETRY_AFTER, "0")) * 1000;
        long pause = asked + ThreadLocalRandom.current().nextLong(ceiling / 2, ceiling);
        ceiling = Math.min(ceiling * 2, LONGEST_MILLIS);
        Duration spent = Duration.ofNanos(System.nanoTime() - firstFailure);
        if (!failure.isTemporary() || spent.plusMillis(pause).compareTo(patience) > 0) {
            throw failure;
        }
        try {
            Thread.sleep(pause);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw failure;
        }
    }
}
