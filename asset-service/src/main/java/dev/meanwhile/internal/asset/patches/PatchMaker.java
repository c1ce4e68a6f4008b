package dev.meanwhile.internal.asset.patches;

import com.davidehrmann.vcdiff.VCDiffEncoderBuilder;
import com.davidehrmann.vcdiff.VCDiffStreamingEncoder;
import dev.meanwhile.internal.asset.blobs.BlobStore;
import dev.meanwhile.internal.platform.PeriodicTasks;
import dev.meanwhile.internal.platform.Sha256;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Works through the queue of patches, one at a time on each replica. */
@Component
class PatchMaker {
    private record Job(String base, String target, int attempts) {}

    /** Small enough for any decoder; xdelta3 takes 16 MiB. */
    private static final int WINDOW = 2 << 20;

    /** A pair that ends the process each time, for want of memory, must not do so for ever. */
    private static final int ATTEMPTS = 3;

    private final JdbcClient jdbc;
    private final BlobStore blobs;
    private final MeterRegistry meters;
    private volatile double waiting;

    PatchMaker(JdbcClient jdbc, BlobStore blobs, PeriodicTasks periodicTasks, MeterRegistry meters) {
        this.jdbc = jdbc;
        this.blobs = blobs;
        this.meters = meters;
        periodicTasks.every(Duration.ofMillis(300), "make patches", this::drain);
        periodicTasks.every(Duration.ofSeconds(15), "count waiting patches", this::count);
        Gauge.builder("meanwhile.patches.waiting", () -> waiting).register(meters);
    }

    private void count() {
        waiting = jdbc.sql("select count(*) from patch where due_at is not null")
                .query(Double.class)
                .single();
    }

    private void drain() {
        for (Optional<Job> job = claim(); job.isPresent(); job = claim()) {
            try {
                make(job.get());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** The newest first, so that a hotfix waits for no backlog. Claiming sets the next attempt. */
    private Optional<Job> claim() {
        return jdbc.sql("""
                        update patch set attempts = attempts + 1, due_at = now() + interval '2 minutes'
                        where (target, base) = (select target, base from patch where due_at <= now()
                                                order by due_at desc limit 1 for update skip locked)
                        returning base, target, attempts""").query(Job.class).optional();
    }

    private void make(Job job) throws IOException {
        if (job.attempts() > ATTEMPTS) {
            settle(job, null, 0, "failed");
            return;
        }
        BlobStore.Blob target = blobs.require(job.target());
        byte[] patch = encode(job.base(), target);
        if (patch == null) {
            settle(job, null, 0, "no_smaller");
            return;
        }
        String hash = Sha256.of(patch);
        blobs.put(hash, new ByteArrayInputStream(patch));
        settle(job, hash, patch.length, "made");
    }

    /** Plain RFC 3284, with no extension. Null if it is no smaller than the file. */
    private byte @Nullable [] encode(String base, BlobStore.Blob target) throws IOException {
        VCDiffStreamingEncoder<OutputStream> encoder = VCDiffEncoderBuilder.builder()
                .withDictionary(blobs.read(base))
                .withChecksum(false)
                .withInterleaving(false)
                .withTargetMatches(true)
                .buildStreaming();
        var patch = new ByteArrayOutputStream();
        encoder.startEncoding(patch);
        for (long from = 0; from < target.size(); from += WINDOW) {
            var window = new ByteArrayOutputStream();
            blobs.copy(target, from, Math.min(from + WINDOW, target.size()), window);
            encoder.encodeChunk(window.toByteArray(), patch);
        }
        encoder.finishEncoding(patch);
        return patch.size() < target.size() ? patch.toByteArray() : null;
    }

    private void settle(Job job, @Nullable String hash, long size, String outcome) {
        jdbc.sql("update patch set sha256 = ?, size = ?, due_at = null where base = ? and target = ?")
                .param(hash)
                .params(size, job.base(), job.target())
                .update();
        meters.counter("meanwhile.patches", "outcome", outcome).increment();
    }
}
