package dev.meanwhile.internal.host.store;

import dev.meanwhile.internal.platform.batches.Batcher;
import dev.meanwhile.internal.platform.batches.UnnestTable;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.idempotency.Outcome;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Stores the worlds that changed at about the same time in one statement, with the outcomes of their commands. */
@Component
public class GroupCommit {
    /** A state that caused nothing else, and needs no waking. */
    public record Write(WorldStore.Claim claim, int stateVersion, byte[] state, Map<IdempotencyKey, Outcome> outcomes) {
        long bytes() {
            return state.length
                    + outcomes.values().stream()
                            .mapToLong(outcome -> outcome.body().length)
                            .sum();
        }
    }

    private record Remembered(WorldStore.Claim claim, IdempotencyKey key, Outcome outcome) {}

    /** The driver copies a statement's values into one array. */
    private static final int LARGEST_SHARED = 128 << 10;

    private static final UnnestTable<Write> WRITES = new UnnestTable<Write>("given")
            .uuid("id", write -> write.claim().id())
            .uuid("owner", write -> write.claim().owner())
            .number("epoch", write -> write.claim().epoch())
            .number("state_version", Write::stateVersion)
            .bytes("state", Write::state);
    private static final UnnestTable<Remembered> OUTCOMES = new UnnestTable<Remembered>("outcome")
            .uuid("world_id", each -> each.claim().id())
            .number("world_epoch", each -> each.claim().epoch())
            .text("scope", each -> each.key().scope())
            .text("key", each -> each.key().key())
            .text("request_hash", each -> each.key().requestHash())
            .flag("refused", each -> each.outcome().refused())
            .bytes("body", each -> each.outcome().body());
    private static final String WRITE = """
            with written as (
                update world set state = given.state, state_version = given.state_version, wake_at = null,
                                 updated_at = ?::timestamptz
                from %s
                where (world.id, world.epoch) = (given.id, given.epoch) and world.owner is not distinct from given.owner
                  and exists (select from world free where free.id = given.id for no key update skip locked)
                returning world.id, world.epoch, updated_at, place
            ), remembered as (
                insert into idempotency
                select scope, key, request_hash, refused, body, updated_at
                from %s join written on (id, epoch) = (world_id, world_epoch)
            )
            select place from written""".formatted(WRITES.sql(), OUTCOMES.sql());

    private final JdbcClient jdbc;
    private final Clock clock;
    private final Batcher<Write, Boolean> batcher = new Batcher<>(this::run);

    GroupCommit(JdbcClient jdbc, Clock clock) {
        this.jdbc = jdbc;
        this.clock = clock;
    }

    /** False, with nothing written, if the claim is stale, the row is locked, a key is already stored or it is large. */
    public boolean tryWrite(Write write) {
        try {
            return write.bytes() <= LARGEST_SHARED && batcher.submit(write).isPresent();
        } catch (DuplicateKeyException usedInAnotherWorld) {
            return false;
        }
    }

    private Map<Integer, Boolean> run(List<Write> writes) {
        var outcomes = new ArrayList<Remembered>();
        for (Write write : writes) {
            write.outcomes().forEach((key, outcome) -> outcomes.add(new Remembered(write.claim(), key, outcome)));
        }
        var parameters = new ArrayList<Object>(List.of(clock.instant().toString()));
        parameters.addAll(WRITES.arrays(writes));
        parameters.addAll(OUTCOMES.arrays(outcomes));
        return jdbc.sql(WRITE).params(parameters).query(UnnestTable.byPlace((row, place) -> true));
    }
}
