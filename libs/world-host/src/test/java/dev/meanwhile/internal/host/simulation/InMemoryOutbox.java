package dev.meanwhile.internal.host.simulation;

import dev.meanwhile.internal.platform.outbox.Message;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;

/** The table {@code outbox}. */
final class InMemoryOutbox {
    private static final class Row {
        private final Message message;
        private Instant dueAt;
        private boolean attempted;

        Row(Message message, Instant dueAt) {
            this.message = message;
            this.dueAt = dueAt;
        }
    }

    private final Map<Long, Row> rows = new LinkedHashMap<>();
    private final InstantSource clock;
    private long lastId;

    InMemoryOutbox(InstantSource clock) {
        this.clock = clock;
    }

    long add(Message message, Duration delay) {
        rows.put(++lastId, new Row(message, clock.instant().plus(delay)));
        return lastId;
    }

    boolean canCancel(long id) {
        return rows.containsKey(id) && !rows.get(id).attempted;
    }

    boolean cancel(long id) {
        return canCancel(id) && rows.remove(id) != null;
    }

    void release(long id) {
        if (rows.containsKey(id)) {
            rows.get(id).dueAt = clock.instant();
        }
    }

    /** Offers what is due, and keeps what is not acknowledged. */
    void relay(Predicate<Message> delivered) {
        rows.values().removeIf(row -> {
            if (row.dueAt.isAfter(clock.instant())) {
                return false;
            }
            row.attempted = true;
            return delivered.test(row.message);
        });
    }

    boolean isEmpty() {
        return rows.isEmpty();
    }
}
