package dev.meanwhile.internal.host.runtime;

import dev.meanwhile.internal.platform.PeriodicTasks;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.springframework.scheduling.concurrent.CustomizableThreadFactory;
import org.springframework.stereotype.Component;

@Component
class SystemRuntime implements HostRuntime, AutoCloseable {
    private final ExecutorService writers = pool("writer-", 64);
    private final ExecutorService loaders = pool("loader-", 8);
    private final SecureRandom seeds = new SecureRandom();
    private final Clock clock;
    private final EventLoops loops;
    private final PeriodicTasks periodicTasks;

    SystemRuntime(Clock clock, EventLoops loops, PeriodicTasks periodicTasks) {
        this.clock = clock;
        this.loops = loops;
        this.periodicTasks = periodicTasks;
    }

    @Override
    public Instant now() {
        return clock.instant();
    }

    @Override
    public long nanoTime() {
        return System.nanoTime();
    }

    @Override
    public UUID newId() {
        return UUID.randomUUID();
    }

    @Override
    public long newSeed() {
        return seeds.nextLong();
    }

    @Override
    public Executor writers() {
        return writers;
    }

    @Override
    public Executor loaders() {
        return loaders;
    }

    @Override
    public ScheduledExecutorService nextLoop() {
        return loops.forRoom();
    }

    @Override
    public void avoidLoops(Set<ScheduledExecutorService> stalled) {
        loops.avoid(stalled::contains);
    }

    @Override
    public void every(Duration pause, String name, Runnable work) {
        periodicTasks.every(pause, name, work);
    }

    @Override
    public <T> T await(CompletableFuture<T> result, Duration limit) {
        return result.orTimeout(limit.toNanos(), TimeUnit.NANOSECONDS).join();
    }

    @Override
    public void sleep(Duration time) {
        LockSupport.parkNanos(time.toNanos());
    }

    /** Each world is queued once at most, so the number of worlds bounds the queue. */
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
