package dev.meanwhile.internal.platform.idempotency;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.platform.PeriodicTasks;
import dev.meanwhile.internal.platform.audit.AuditInterceptor;
import dev.meanwhile.internal.platform.batches.Batcher;
import dev.meanwhile.internal.platform.batches.UnnestTable;
import dev.meanwhile.internal.platform.problems.Problem;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;

/** Remembers results in the same commit as the work that gave them. */
@Component
public class Idempotency {

    private record Row(String requestHash, boolean refused, byte[] body) {}

    private static final UnnestTable<IdempotencyKey> KEYS = new UnnestTable<IdempotencyKey>("given")
            .text("scope", IdempotencyKey::scope)
            .text("key", IdempotencyKey::key);

    // The limit keeps the planner to the index, however empty the table was when it planned.
    private static final String FIND = "select place, found.* from " + KEYS.sql() + """
            , lateral (select request_hash, refused, body from idempotency
                       where (scope, key) = (given.scope, given.key) limit 1) found""";

    private final Batcher<IdempotencyKey, Row> lookups = new Batcher<>(this::findAll);
    private static final int FORGOTTEN_AT_ONCE = 5000;

    private final JdbcClient jdbc;
    private final Clock clock;
    private final TransactionTemplate nested;

    Idempotency(
            JdbcClient jdbc,
            Clock clock,
            PlatformTransactionManager transactions,
            PeriodicTasks periodicTasks,
            IdempotencySettings settings) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.nested = new TransactionTemplate(transactions);
        nested.setPropagationBehavior(TransactionDefinition.PROPAGATION_NESTED);
        periodicTasks.every(
                Duration.ofMinutes(5),
                "forget old idempotency keys",
                () -> forgetBefore(clock.instant().minus(settings.retention())));
    }

    /** In short statements, however much has come due, as after an old backup is restored. */
    void forgetBefore(Instant cutOff) {
        int forgotten = FORGOTTEN_AT_ONCE;
        while (forgotten == FORGOTTEN_AT_ONCE) {
            forgotten = jdbc.sql("""
                    delete from idempotency where ctid = any(array(
                      select ctid from idempotency where created_at < ? limit ? for update skip locked))""")
                    .params(Timestamp.from(cutOff), FORGOTTEN_AT_ONCE)
                    .update();
        }
    }

    /**
     * Runs the work in a transaction, or gives its first result again. A 409 is a result; other failures are not. With no
     * key, the work runs every time.
     */
    public <T> T once(@Nullable IdempotencyKey key, Class<T> type, Supplier<T> work) {
        if (key == null) {
            return requireNonNull(nested.execute(transaction -> work.get()));
        }
        Outcome outcome = nested.execute(transaction -> {
            jdbc.sql("select pg_advisory_xact_lock(hashtextextended(?, 0))")
                    .param(key.scope() + " " + key.key())
                    .query()
                    .singleRow();
            Optional<Outcome> earlier = find(key);
            if (earlier.isPresent()) {
                AuditInterceptor.nothingChanged();
                return earlier.get();
            }
            Outcome first = attempt(work);
            store(key, first);
            if (first.refused()) {
                AuditInterceptor.nothingChanged();
            }
            return first;
        });
        return Json.STRICT.readValue(requireNonNull(outcome).orThrow(), type);
    }

    /** For work whose answer is read afresh, so that nothing but the decision is kept. */
    public void once(@Nullable IdempotencyKey key, Runnable work) {
        once(key, Boolean.class, () -> {
            work.run();
            return true;
        });
    }

    /** The first result, if this is a retry. Ask before preparing work that is too slow for a transaction. */
    public <T> Optional<T> earlier(@Nullable IdempotencyKey key, Class<T> type) {
        return Optional.ofNullable(key).flatMap(this::find).map(outcome -> {
            AuditInterceptor.nothingChanged();
            return Json.STRICT.readValue(outcome.orThrow(), type);
        });
    }

    /** Throws a 422 if the key came before with another request. */
    public Optional<Outcome> find(IdempotencyKey key) {
        return lookups.submit(key).map(row -> {
            if (!row.requestHash().equals(key.requestHash())) {
                throw reused();
            }
            return new Outcome(row.refused(), row.body());
        });
    }

    /** Fails, and so fails its transaction, if the key is already stored. */
    public void store(IdempotencyKey key, Outcome outcome) {
        jdbc.sql("insert into idempotency values (?, ?, ?, ?, ?, ?)")
                .params(
                        key.scope(),
                        key.key(),
                        key.requestHash(),
                        outcome.refused(),
                        outcome.body(),
                        Timestamp.from(clock.instant()))
                .update();
    }

    public void forget(UUID playerId) {
        jdbc.sql("delete from idempotency where scope = ?")
                .param(playerId.toString())
                .update();
    }

    public static Problem reused() {
        return Problem.invalid("idempotency_key_reused", "This Idempotency-Key was used for another request.");
    }

    private Map<Integer, Row> findAll(List<IdempotencyKey> keys) {
        return jdbc.sql(FIND)
                .params(KEYS.arrays(keys))
                .query(UnnestTable.byPlace((row, place) ->
                        new Row(row.getString("request_hash"), row.getBoolean("refused"), row.getBytes("body"))));
    }

    private Outcome attempt(Supplier<?> work) {
        try {
            Object result = nested.execute(savepoint -> work.get());
            return Outcome.of(Json.STRICT.writeValueAsBytes(result));
        } catch (Problem problem) {
            if (problem.status() != 409) {
                throw problem;
            }
            return Outcome.of(problem);
        }
    }
}
