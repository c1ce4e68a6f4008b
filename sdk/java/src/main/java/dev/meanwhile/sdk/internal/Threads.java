package dev.meanwhile.sdk.internal;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.ThreadFactory;

/** The SDK's threads are daemons, so that none keeps a game from ending. */
public final class Threads {
    private Threads() {}

    public static ThreadFactory factory(String name) {
        return work -> {
            var thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    /** Runs each task on a new thread. */
    public static Executor named(String name) {
        return work -> factory(name).newThread(work).start();
    }

    /** Throws the future's own failure, not a wrapper of it. */
    public static <T> T join(CompletableFuture<T> future) {
        try {
            return future.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }
}
