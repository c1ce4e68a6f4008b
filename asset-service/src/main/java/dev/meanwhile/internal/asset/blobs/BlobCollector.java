package dev.meanwhile.internal.asset.blobs;

import dev.meanwhile.internal.platform.PeriodicTasks;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Deletes blobs that nothing refers to and that nobody has uploaded or asked to keep for a while. */
@Component
public class BlobCollector {
    private final JdbcClient jdbc;
    private final Clock clock;
    private final BlobSettings settings;
    private volatile double storedBytes;

    BlobCollector(
            JdbcClient jdbc, Clock clock, BlobSettings settings, PeriodicTasks periodicTasks, MeterRegistry meters) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.settings = settings;
        periodicTasks.every(Duration.ofMinutes(10), "collect unused blobs", this::collect);
        Gauge.builder("meanwhile.blobs.stored", () -> storedBytes)
                .baseUnit("bytes")
                .register(meters);
    }

    public void collect() {
        Timestamp cutoff = Timestamp.from(clock.instant().minus(settings.keepUnused()));
        String unused = "touched_at < ? and not exists (select from blob_use where blob_use.sha256 = blob.sha256)";
        List<Long> candidates = jdbc.sql("select id from blob where " + unused)
                .param(cutoff)
                .query((row, number) -> row.getLong(1))
                .list();
        // One at a time, so that a publication that wants one of them waits for no more than that one.
        for (long id : candidates) {
            jdbc.sql("delete from blob where id = ? and " + unused)
                    .params(id, cutoff)
                    .update();
        }
        storedBytes = jdbc.sql("select coalesce(sum(size), 0) from blob")
                .query(Double.class)
                .single();
    }
}
