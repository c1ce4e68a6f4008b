package dev.meanwhile.internal.host.running;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

/** Threads that may block. Each world is queued once at most, so the number of worlds bounds both queues. */
@Component
class Workers implements AutoCloseable {
    /** For loaded worlds, which wait only for their commit and the ledger. */
    final ExecutorService writers = pool("writer-", 64);
    /** For loading and catching up, so that neither delays a running world. */
    final ExecutorService loaders = pool("loader-", 8);

    private static ExecutorService pool(String name, int threads) {
        var pool = new ThreadPoolExecutor(
                threads,
                threads,
                1,
                TimeUnit.MINUTES,
                new LinkedBlockingQueue<>(),
                new CustomizableThreadFactory(name),
                new ThreadPoolExecutor.DiscardPolicy());
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }

    @Override
    public void close() {
        writers.shutdownNow();
        loaders.shutdownNow();
    }
}
