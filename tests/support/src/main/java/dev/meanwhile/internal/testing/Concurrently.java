package dev.meanwhile.internal.testing;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Phaser;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Races callers against each other. */
public final class Concurrently {
    /** For a call that blocks. The common pool may have a single thread. */
    public static final Executor OWN_THREAD = task -> new Thread(task).start();

    private Concurrently() {}

    /** Runs each on a thread of its own, from a common start, and gives the results in order. */
    public static <T> List<T> run(int count, IntFunction<T> caller) {
        var start = new Phaser(count);
        List<CompletableFuture<T>> running = IntStream.range(0, count)
                .mapToObj(n -> CompletableFuture.supplyAsync(
                        () -> {
                            start.arriveAndAwaitAdvance();
                            return caller.apply(n);
                        },
                        OWN_THREAD))
                .toList();
        return running.stream().map(CompletableFuture::join).toList();
    }
}
