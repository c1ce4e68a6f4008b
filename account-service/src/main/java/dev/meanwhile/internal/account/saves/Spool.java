package dev.meanwhile.internal.account.saves;

import dev.meanwhile.internal.platform.problems.Problem;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Receives a save whole before any of it goes to the database, so that a slow sender holds no connection. */
@Component
public class Spool {
    private final AtomicLong used = new AtomicLong();
    private final Map<UUID, Long> usedByPlayer = new HashMap<>();
    private final long capacity;
    private final long share;

    Spool(SaveSettings settings, MeterRegistry meters) {
        capacity = settings.spool().toBytes();
        share = Math.max(settings.spoolPerPlayer().toBytes(), settings.size().toBytes());
        meters.gauge("meanwhile.saves.spool.bytes", used);
    }

    /** For the bytes of a repair or a job, which have limits of their own. */
    public Payload receive(InputStream source) {
        return receive(source, null);
    }

    Payload receive(InputStream source, @Nullable UUID playerId) {
        try {
            return Payload.read(source, this, playerId);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    synchronized void take(@Nullable UUID playerId, long bytes) {
        if (used.get() + bytes > capacity) {
            throw Problem.unavailable("too_many_uploads", "Too many large saves are on their way in. Try again.");
        }
        if (playerId != null && usedByPlayer.getOrDefault(playerId, 0L) + bytes > share) {
            throw Problem.unavailable(
                    "too_many_uploads", "One player may have " + share + " bytes of saves on their way in. Try again.");
        }
        add(playerId, bytes);
    }

    synchronized void giveBack(@Nullable UUID playerId, long bytes) {
        add(playerId, -bytes);
    }

    private void add(@Nullable UUID playerId, long bytes) {
        used.addAndGet(bytes);
        if (playerId != null) {
            usedByPlayer.merge(playerId, bytes, Long::sum);
            usedByPlayer.remove(playerId, 0L);
        }
    }
}
