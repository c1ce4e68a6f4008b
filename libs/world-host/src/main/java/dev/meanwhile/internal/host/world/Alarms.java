package dev.meanwhile.internal.host.world;

import dev.meanwhile.internal.host.runtime.HostRuntime;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.NavigableSet;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Wakes worlds by the wall clock. A world has one alarm at most, and costs nothing until it rings. */
@Component
public class Alarms {
    record Alarm(long atMillis, long serial, Runnable wake) {}

    private final NavigableSet<Alarm> pending = new ConcurrentSkipListSet<>(
            Comparator.comparingLong(Alarm::atMillis).thenComparingLong(Alarm::serial));
    private final AtomicLong serials = new AtomicLong();
    private final HostRuntime runtime;

    Alarms(HostRuntime runtime) {
        this.runtime = runtime;
        runtime.every(Duration.ofMillis(25), "wake what is due", this::ring);
    }

    /** Replaces the old alarm; {@link Instant#MAX} sets none. */
    @Nullable
    Alarm reset(@Nullable Alarm old, Instant at, Runnable wake) {
        if (old != null) {
            pending.remove(old);
        }
        if (at.equals(Instant.MAX)) {
            return null;
        }
        var alarm = new Alarm(at.plusNanos(999_999).toEpochMilli(), serials.incrementAndGet(), wake);
        pending.add(alarm);
        return alarm;
    }

    private void ring() {
        long now = runtime.now().toEpochMilli();
        for (Alarm due :
                pending.stream().takeWhile(alarm -> alarm.atMillis() <= now).toList()) {
            if (pending.remove(due)) {
                due.wake().run();
            }
        }
    }
}
