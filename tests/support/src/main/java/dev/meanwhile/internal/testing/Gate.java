package dev.meanwhile.internal.testing;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Holds up whichever thread runs it, until it is closed. */
public final class Gate implements Runnable, AutoCloseable {
    private final CompletableFuture<Void> reached = new CompletableFuture<>();
    private final CompletableFuture<Void> released = new CompletableFuture<>();

    @Override
    public void run() {
        reached.complete(null);
        released.join();
    }

    public void awaitReached() {
        reached.orTimeout(30, TimeUnit.SECONDS).join();
    }

    @Override
    public void close() {
        released.complete(null);
    }
}
