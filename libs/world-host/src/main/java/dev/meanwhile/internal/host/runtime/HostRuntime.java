package dev.meanwhile.internal.host.runtime;

import java.time.Duration;
import java.time.Instant;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledExecutorService;

/** The host's only source of time, threads and chance, so that a test can run replicas on one thread from a seed. */
public interface HostRuntime {

    Instant now();

    long nanoTime();

    UUID newId();

    long newSeed();

    /** For loaded worlds, which wait only for their commit and the ledger. */
    Executor writers();

    /** For loading and catching up, so that neither delays a running world. */
    Executor loaders();

    /** A thread for a live room, which must never block. */
    ScheduledExecutorService nextLoop();

    /** Hands out all loops but these, until the next call. */
    void avoidLoops(Set<ScheduledExecutorService> stalled);

    /** Call it from a constructor. */
    void every(Duration pause, String name, Runnable work);

    /** Throws a {@code CompletionException}, whose cause is a {@code TimeoutException} past the limit. */
    <T> T await(CompletableFuture<T> result, Duration limit);

    void sleep(Duration time);
}
