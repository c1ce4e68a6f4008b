package dev.meanwhile.internal.platform.batches;

import dev.meanwhile.internal.platform.problems.Problems;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.ConcurrencyFailureException;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.jdbc.UncategorizedSQLException;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/**
 * Runs one statement for all the callers who came while the last one ran. A lone caller waits for nobody, and a crowd
 * shares the round trip and the commit. The first caller of a batch runs it, so there is no thread and no queue.
 */
public final class Batcher<I, O> {
    private static final int LARGEST_BATCH = 64;

    /** When the database is this slow, callers go alone, and meet the pool's limits as any other call does. */
    private static final Duration PATIENCE = Duration.ofMillis(100);

    private final class Batch {
        private final List<I> items = new ArrayList<>();

        /** Empty if each must go alone. */
        private final CompletableFuture<Optional<Map<Integer, O>>> results = new CompletableFuture<>();
    }

    private final Function<List<I>, Map<Integer, O>> statement;
    private final Duration patience;
    private final Semaphore turn = new Semaphore(1, true);
    private @Nullable Batch open;

    /** @param statement one statement, which gives the items that have a result by their place, counted from 1 */
    public Batcher(Function<List<I>, Map<Integer, O>> statement) {
        this(statement, PATIENCE);
    }

    Batcher(Function<List<I>, Map<Integer, O>> statement, Duration patience) {
        this.statement = statement;
        this.patience = patience;
    }

    /** Blocks until a statement that began after this call has ended. */
    public Optional<O> submit(I item) {
        if (TransactionSynchronizationManager.isActualTransactionActive()) {
            return alone(item);
        }
        Batch batch;
        int place;
        synchronized (this) {
            batch = open == null || open.items.size() == LARGEST_BATCH ? new Batch() : open;
            open = batch;
            batch.items.add(item);
            place = batch.items.size();
        }
        if (place == 1) {
            lead(batch);
        }
        try {
            Optional<Map<Integer, O>> results = batch.results.join();
            return results.isPresent() ? Optional.ofNullable(results.get().get(place)) : alone(item);
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }

    private void lead(Batch batch) {
        boolean hasTurn = awaitTurn();
        synchronized (this) {
            open = batch.equals(open) ? null : open;
        }
        try {
            batch.results.complete(hasTurn ? runTogether(batch.items) : Optional.empty());
        } catch (RuntimeException | Error e) {
            batch.results.completeExceptionally(e);
        }
    }

    private Optional<Map<Integer, O>> runTogether(List<I> items) {
        try {
            return Optional.of(statement.apply(items));
        } catch (DataIntegrityViolationException | ConcurrencyFailureException oneItemsFault) {
            return Optional.empty();
        } catch (UncategorizedSQLException e) {
            if (e.getCause() instanceof SQLException cause && Problems.LOCK_TIMED_OUT.equals(cause.getSQLState())) {
                return Optional.empty();
            }
            throw e;
        } finally {
            turn.release();
        }
    }

    private boolean awaitTurn() {
        try {
            return turn.tryAcquire(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private Optional<O> alone(I item) {
        return Optional.ofNullable(statement.apply(List.of(item)).get(1));
    }
}
