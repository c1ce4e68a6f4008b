package dev.meanwhile.internal.host.store;

import dev.meanwhile.internal.host.runtime.HostRuntime;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.problems.Problems;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionOperations;

/** Writes for rooms whose tick must never wait: in order, in batches, and again for as long as the database is down. */
@Component
public class WriteBehindQueue {
    private static final Logger log = LoggerFactory.getLogger(WriteBehindQueue.class);
    private static final int BATCH = 200;

    private final BlockingQueue<Runnable> queue;
    private final List<Runnable> batch = new ArrayList<>();
    private final TransactionOperations transactions;
    private final Counter dropped;
    private final int farBehind;

    WriteBehindQueue(
            TransactionOperations transactions, StoreSettings settings, HostRuntime runtime, MeterRegistry meters) {
        this.transactions = transactions;
        queue = new LinkedBlockingQueue<>(settings.pendingWrites());
        farBehind = Math.max(1, settings.pendingWrites() / 20);
        dropped = meters.counter("meanwhile.room.writes.dropped");
        Gauge.builder("meanwhile.room.writes.pending", queue::size).register(meters);
        runtime.every(Duration.ofMillis(50), "write what rooms have produced", this::flush);
    }

    /** The write may run twice, if the answer to its commit is lost. */
    public void write(Runnable statements) {
        if (!queue.offer(statements)) {
            dropped.increment();
        }
    }

    /** For what is large and can be done without: it is dropped long before awards would be. */
    public void writeUnlessBehind(Runnable statements) {
        if (queue.size() < farBehind) {
            write(statements);
        } else {
            dropped.increment();
        }
    }

    public synchronized void flush() {
        while (!batch.isEmpty() || queue.drainTo(batch, BATCH) > 0) {
            try {
                transactions.executeWithoutResult(transaction -> batch.forEach(Runnable::run));
                batch.clear();
            } catch (RuntimeException e) {
                writeSingly();
            }
        }
    }

    /** Throws, and keeps what is left, if it is the database that fails and not one write. */
    private void writeSingly() {
        while (!batch.isEmpty()) {
            try {
                transactions.executeWithoutResult(transaction -> batch.get(0).run());
            } catch (RuntimeException e) {
                Problem problem = Problems.of(e);
                if (problem.status() == 503) {
                    throw problem;
                }
                log.error("Dropped a room's write that cannot succeed: {}", problem.getMessage());
                dropped.increment();
            }
            batch.remove(0);
        }
    }
}
