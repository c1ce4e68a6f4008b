package dev.meanwhile.internal.account.saves;

import dev.meanwhile.internal.platform.spool.TempSpace;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Receives a save whole before any of it goes to the database, so that a slow sender holds no connection. */
@Component
public class UploadSpool extends TempSpace {

    UploadSpool(SaveSettings settings, MeterRegistry meters) {
        super(
                settings.spool().toBytes(),
                Math.max(settings.spoolPerPlayer().toBytes(), settings.size().toBytes()),
                "too_many_uploads",
                "large saves");
        Gauge.builder("meanwhile.saves.spool.bytes", this::used).register(meters);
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
}
