package dev.meanwhile.internal.platform.batches;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.dao.DataIntegrityViolationException;
import org.springframework.jdbc.UncategorizedSQLException;

class BatcherTest {
    private final List<List<String>> statements = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Void> slowOneMayEnd = new CompletableFuture<>();
    private final Batcher<String, String> batcher = new Batcher<>(this::shout);

    @AfterEach
    void endTheSlowOne() {
        slowOneMayEnd.complete(null);
    }

    @Test
    void thoseWhoComeDuringAStatementShareTheNextAndGetTheirOwnResults() {
        List<CompletableFuture<Optional<String>>> calls = behindASlowOne("a", "nothing", "b");
        endTheSlowOne();

        assertThat(calls)
                .extracting(CompletableFuture::join)
                .containsExactly(Optional.of("A"), Optional.empty(), Optional.of("B"));
        assertThat(statements).containsExactly(List.of("slow"), List.of("a", "nothing", "b"));
    }

    @Test
    void badDataFailsOnlyItsOwnCall() {
        List<CompletableFuture<Optional<String>>> calls = behindASlowOne("a", "bad", "b");
        endTheSlowOne();

        assertThat(calls.get(0).join()).contains("A");
        assertThatThrownBy(calls.get(1)::join).hasCauseInstanceOf(DataIntegrityViolationException.class);
        assertThat(calls.get(2).join()).contains("B");
    }

    @Test
    void aWaitForALockFailsOnlyItsOwnCall() {
        List<CompletableFuture<Optional<String>>> calls = behindASlowOne("a", "locked");
        endTheSlowOne();

        assertThat(calls.get(0).join()).contains("A");
        assertThatThrownBy(calls.get(1)::join).hasCauseInstanceOf(UncategorizedSQLException.class);
    }

    @Test
    void aStatementThatMayHaveCommittedFailsEveryCallAndIsNotRepeated() {
        List<CompletableFuture<Optional<String>>> calls = behindASlowOne("a", "cut off");
        endTheSlowOne();

        calls.forEach(
                call -> assertThatThrownBy(call::join).hasCauseInstanceOf(DataAccessResourceFailureException.class));
        assertThat(statements).hasSize(2);
    }

    @Test
    @Timeout(10)
    void aStatementThatHangsHoldsUpNoLaterCall() {
        call(batcher, "slow");

        assertThat(batcher.submit("a")).contains("A");
    }

    private List<CompletableFuture<Optional<String>>> behindASlowOne(String... items) {
        Batcher<String, String> patient = new Batcher<>(this::shout, Duration.ofMinutes(1));
        call(patient, "slow");
        return Stream.of(items).map(item -> call(patient, item)).toList();
    }

    /** Returns once the call is waiting. */
    private static CompletableFuture<Optional<String>> call(Batcher<String, String> batcher, String item) {
        var threads = new ArrayList<Thread>();
        var result = CompletableFuture.supplyAsync(() -> batcher.submit(item), task -> threads.add(new Thread(task)));
        Thread caller = threads.get(0);
        caller.start();
        while (caller.getState() == Thread.State.RUNNABLE || caller.getState() == Thread.State.BLOCKED) {
            Thread.onSpinWait();
        }
        return result;
    }

    private Map<Integer, String> shout(List<String> items) {
        statements.add(List.copyOf(items));
        if (items.contains("slow")) {
            slowOneMayEnd.join();
        } else if (items.contains("bad")) {
            throw new DataIntegrityViolationException("bad");
        } else if (items.contains("locked")) {
            throw new UncategorizedSQLException("locked", null, new SQLException("locked", "55P03"));
        } else if (items.contains("cut off")) {
            throw new DataAccessResourceFailureException("cut off");
        }
        var results = new HashMap<Integer, String>();
        items.forEach(item -> results.put(results.size() + 1, item.toUpperCase(Locale.ROOT)));
        results.values().remove("NOTHING");
        return results;
    }
}
