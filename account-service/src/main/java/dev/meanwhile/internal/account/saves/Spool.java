package dev.meanwhile.internal.account.saves;

import dev.meanwhile.internal.platform.problems.Problem;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.concurrent.atomic.AtomicLong;
import org.springframework.stereotype.Component;

/** Receives a save whole before any of it goes to the database, so that a slow sender holds no connection. */
@Component
public class Spool {
    private final AtomicLong used = new AtomicLong();
    private final long capacity;

    Spool(SaveSettings settings, MeterRegistry meters) {
        capacity = settings.spool().toBytes();
        meters.gauge("meanwhile.saves.spool.bytes", used);
    }

    public Payload receive(InputStream source) {
        try {
            return Payload.read(source, this);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void take(long bytes) {
        if (used.addAndGet(bytes) > capacity) {
            giveBack(bytes);
            throw Problem.unavailable("too_many_uploads", "Too many large saves are on their way in. Try again.");
        }
    }

    void giveBack(long bytes) {
        used.addAndGet(-bytes);
    }
}
