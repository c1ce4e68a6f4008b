package dev.meanwhile.e2e.faults;

import java.time.LocalTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Collection;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Every broken promise of a run, so that one run shows them all. */
final class Findings {
    private final Queue<String> all = new ConcurrentLinkedQueue<>();

    /** With the time, by which to find the moment in the logs. */
    static void say(String format, Object... values) {
        System.out.println(
                LocalTime.now(ZoneId.systemDefault()).truncatedTo(ChronoUnit.MILLIS) + " " + format.formatted(values));
    }

    void add(String format, Object... values) {
        all.add(format.formatted(values));
        say("BROKEN: " + format, values);
    }

    void addAny(String what, Collection<?> culprits) {
        if (!culprits.isEmpty()) {
            add("%s: %s", what, culprits);
        }
    }

    List<String> all() {
        return List.copyOf(all);
    }
}
