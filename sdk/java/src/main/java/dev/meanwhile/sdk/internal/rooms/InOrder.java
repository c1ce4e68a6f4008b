package dev.meanwhile.sdk.internal.rooms;

import static dev.meanwhile.sdk.internal.Log.LOG;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.logging.Level;

/** Work that is queued under a lock, which fixes its order, and run outside it, one piece at a time. */
public final class InOrder {
    private final Queue<Runnable> waiting = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean running = new AtomicBoolean();

    public void add(Runnable work) {
        waiting.add(work);
    }

    /** Returns at once if a caller, even one further up this stack, is running the work already. */
    public void run() {
        while (!waiting.isEmpty() && running.compareAndSet(false, true)) {
            try {
                for (Runnable work = waiting.poll(); work != null; work = waiting.poll()) {
                    runLogging(work);
                }
            } finally {
                running.set(false);
            }
        }
    }

    /** A fault in a game's listener must not look like a dropped connection. */
    private static void runLogging(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException e) {
            LOG.log(Level.SEVERE, "A room's callback failed", e);
        }
    }
}
