package dev.meanwhile.internal.host.simulation;

import java.time.Duration;
import java.time.Instant;
import java.util.PriorityQueue;
import java.util.function.BooleanSupplier;

/**
 * Simulated time, and everything that is to happen in it. Code that would block runs the queue from where it stands, so
 * one thread plays all threads, and a wait cannot end before those that began during it.
 */
final class EventQueue {
    private record Event(long at, long serial, Runnable action) implements Comparable<Event> {
        @Override
        public int compareTo(Event other) {
            return at == other.at ? Long.compare(serial, other.serial) : Long.compare(at, other.at);
        }
    }

    private static final Instant START = Instant.parse("2030-01-01T23:59:30Z");

    private final PriorityQueue<Event> events = new PriorityQueue<>();
    private long nanos;
    private long serials;
    private long innermostDeadline = Long.MAX_VALUE;

    long nanos() {
        return nanos;
    }

    Instant now() {
        return START.plusNanos(nanos);
    }

    /** Events of the same instant keep their order. */
    void after(Duration delay, Runnable action) {
        events.add(new Event(nanos + Math.max(0, delay.toNanos()), serials++, action));
    }

    void pause(Duration length) {
        runUntil(() -> false, nanos + length.toNanos());
    }

    /** False if it gave up. It does so early if it would hold up the wait during which it began. */
    boolean await(BooleanSupplier done, Duration limit) {
        return runUntil(done, Math.min(nanos + limit.toNanos(), innermostDeadline));
    }

    private boolean runUntil(BooleanSupplier done, long deadline) {
        long outer = innermostDeadline;
        innermostDeadline = deadline;
        try {
            while (!done.getAsBoolean()) {
                if (events.isEmpty() || events.peek().at() > deadline) {
                    nanos = Math.max(nanos, deadline);
                    return false;
                }
                Event next = events.remove();
                nanos = next.at();
                next.action().run();
            }
            return true;
        } finally {
            innermostDeadline = outer;
        }
    }
}
