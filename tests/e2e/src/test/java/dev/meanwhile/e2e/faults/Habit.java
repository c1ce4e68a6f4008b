package dev.meanwhile.e2e.faults;

import java.time.Duration;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/** One thing that one player does again and again, on a thread of its own. */
final class Habit {
    final String name;

    private final Thread thread;
    private final AtomicLong longestWait = new AtomicLong();
    private final AtomicInteger acknowledged = new AtomicInteger();
    private volatile long lastAcknowledged = System.nanoTime();
    private volatile boolean stopping;
    private volatile boolean givenUp;

    Habit(String name, long seed, Runnable act, Consumer<RuntimeException> onFailure) {
        this.name = name;
        thread = new Thread(() -> repeat(new Random(seed), act, onFailure), name);
        thread.setDaemon(true);
        thread.start();
    }

    int acknowledged() {
        return acknowledged.get();
    }

    /** Between two acknowledgements, since this was last asked. A wait that goes on counts too. */
    Duration takeLongestWait() {
        return Duration.ofNanos(Math.max(longestWait.getAndSet(0), System.nanoTime() - lastAcknowledged));
    }

    /** It ends with its next acknowledgement, so that no call is left undecided. */
    void stop() {
        stopping = true;
    }

    void giveUp() {
        givenUp = true;
    }

    boolean hasStopped() {
        return !thread.isAlive();
    }

    private void repeat(Random random, Runnable act, Consumer<RuntimeException> onFailure) {
        for (boolean done = false; !done && !givenUp; ) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(random.nextInt(100, 700)));
            try {
                act.run();
                long now = System.nanoTime();
                longestWait.accumulateAndGet(now - lastAcknowledged, Math::max);
                lastAcknowledged = now;
                acknowledged.incrementAndGet();
                done = stopping;
            } catch (RuntimeException e) {
                if (!givenUp) {
                    onFailure.accept(e);
                }
            }
        }
    }
}
