package dev.meanwhile.e2e.faults;

import dev.meanwhile.sdk.MeanwhileException;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;

/** What became of each command to one world, as far as its sender was told. One with no answer may go either way. */
final class Book {
    private final AtomicInteger lastEntry = new AtomicInteger();
    private final Set<Integer> acknowledged = ConcurrentHashMap.newKeySet();
    private final Set<Integer> refused = ConcurrentHashMap.newKeySet();

    /** @param work how long the rules take over the command, between its charge and its commit */
    void enter(Duration work, Consumer<Object> send) {
        enter(lastEntry.incrementAndGet(), work, send);
    }

    void enterPaidOrFree(Consumer<Object> send) {
        int number = lastEntry.incrementAndGet();
        enter(number % 2 == 0 ? number : -number, Duration.ZERO, send);
    }

    private void enter(int entry, Duration work, Consumer<Object> send) {
        try {
            send.accept(Map.of("type", "enter", "entry", entry, "millis", work.toMillis()));
            acknowledged.add(entry);
        } catch (MeanwhileException e) {
            if (isUnpaid(e)) {
                refused.add(entry);
            }
            throw e;
        }
    }

    /** A room's own refusal of a command whose price could not be taken. */
    static boolean isUnpaid(MeanwhileException e) {
        return e.status() == 0
                && Set.of("service_unavailable", "database_unavailable", "busy").contains(e.code());
    }

    void compare(String world, List<Integer> entries, Findings findings) {
        var seen = new HashSet<Integer>();
        findings.addAny(
                "applied twice in " + world,
                entries.stream().filter(entry -> !seen.add(entry)).toList());
        findings.addAny(
                "lost in " + world,
                acknowledged.stream().filter(entry -> !seen.contains(entry)).toList());
        findings.addAny(
                "refused but applied in " + world,
                refused.stream().filter(seen::contains).toList());
    }
}
