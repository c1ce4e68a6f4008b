package dev.meanwhile.internal.host.running;

import dev.meanwhile.internal.platform.Chores;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.NavigableSet;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Wakes worlds by the injected clock. A world has one alarm at most, and costs nothing until it rings. */
@Component
class Alarms {
    record Alarm(long atMillis, long serial, HostedWorld world) {}

    private final NavigableSet<Alarm> pending = new ConcurrentSkipListSet<>(
            Comparator.comparingLong(Alarm::atMillis).thenComparingLong(Alarm::serial));
    private final AtomicLong serials = new AtomicLong();
    private final Clock clock;

    Alarms(Clock clock, Chores chores) {
        this.clock = clock;
        chores.every(Duration.ofMillis(25), "wake what is due", this::ring);
    }

    /** Replaces the old alarm; {@link Instant#MAX} sets none. */
    @Nullable
    Alarm reset(@Nullable Alarm old, HostedWorld world, Instant at) {
        if (old != null) {
            pending.remove(old);
        }
        if (at.equals(Instant.MAX)) {
            return null;
        }
        var alarm = new Alarm(at.plusNanos(999_999).toEpochMilli(), serials.incrementAndGet(), world);
        pending.add(alarm);
        return alarm;
    }

    private void ring() {
        long now = clock.millis();
        for (Alarm due :
                pending.stream().takeWhile(alarm -> alarm.atMillis() <= now).toList()) {
            if (pending.remove(due)) {
                due.world().wake();
            }
        }
    }
}
