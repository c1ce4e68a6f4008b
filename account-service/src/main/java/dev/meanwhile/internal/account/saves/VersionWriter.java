package dev.meanwhile.internal.account.saves;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.account.players.Players;
import dev.meanwhile.internal.platform.idempotency.Idempotency;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.problems.Problem;
import java.sql.Timestamp;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionCallback;
import org.springframework.transaction.support.TransactionTemplate;

/** Adds versions to slots. Every write names the version that it replaces, so none overwrites what it has not seen. */
@Component
public class VersionWriter {
    /** Rolls a write back, and its key with it. */
    private static final class Overtaken extends RuntimeException {}

    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;
    private final VersionAppender appends;
    private final Retention retention;
    private final Players players;
    private final SaveSettings settings;
    private final Clock clock;
    private final Semaphore largeWriters;
    private final Idempotency idempotency;

    VersionWriter(
            JdbcClient jdbc,
            TransactionTemplate transactions,
            VersionAppender appends,
            Retention retention,
            Players players,
            SaveSettings settings,
            Clock clock,
            Idempotency idempotency) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.appends = appends;
        this.retention = retention;
        this.players = players;
        this.settings = settings;
        this.clock = clock;
        this.idempotency = idempotency;
        largeWriters = new Semaphore(settings.largeWriters(), true);
    }

    /** Empty, with nothing changed, unless {@code replaces} is the newest version, or 0 for an empty slot. */
    public Optional<Save> replace(Slot slot, long replaces, Payload payload, VersionOrigin origin) {
        // An operator's write needs a transaction for its audit entry to join, and one that commits only a change.
        boolean oneStatement = replaces > 0 && !payload.isLarge() && origin.deviceId() != null;
        return oneStatement
                ? appends.together(new VersionAppender.Append(slot, replaces, payload, origin))
                        .map(added -> complete(slot, payload, added))
                : inTransaction(payload, transaction -> {
                    Optional<Save> added = append(slot, replaces, payload, origin);
                    if (added.isEmpty()) {
                        transaction.setRollbackOnly();
                    }
                    return added;
                });
    }

    /** As {@link #replace}, once for each key. Gives the number of the version that the key made, now or earlier. */
    public Optional<Long> replaceOnce(
            @Nullable IdempotencyKey key, Slot slot, long replaces, Payload payload, VersionOrigin origin) {
        try {
            return Optional.of(inTransaction(
                    payload,
                    transaction -> idempotency.once(
                            key,
                            Long.class,
                            () -> append(slot, replaces, payload, origin)
                                    .orElseThrow(Overtaken::new)
                                    .version())));
        } catch (Overtaken e) {
            return Optional.empty();
        }
    }

    /** The version that {@link #replaceOnce} has made under this key. */
    public Optional<Long> madeBy(@Nullable IdempotencyKey key) {
        return idempotency.earlier(key, Long.class);
    }

    /** As {@link #replace}, as part of the caller's transaction. */
    public Optional<Save> append(Slot slot, long replaces, Payload payload, VersionOrigin origin) {
        if (replaces == 0) {
            create(slot);
        }
        return appends.alone(new VersionAppender.Append(slot, replaces, payload, origin))
                .map(added -> complete(slot, payload, added));
    }

    /** Keeps an upload that lost. The same bytes again are the same conflict, so retries push no other out. */
    Save keepLoser(Slot slot, Payload payload, VersionOrigin origin) {
        return inTransaction(payload, transaction -> {
            Optional<Long> locked = jdbc.sql(
                            "select version from save_slot where player_id = ? and slot = ? for no key update")
                    .params(slot.playerId(), slot.name())
                    .query(Long.class)
                    .optional();
            if (locked.isEmpty()) {
                throw Problem.notFound("save_not_found", "The player's saves have been deleted.");
            }
            return jdbc.sql("select " + Save.COLUMNS
                            + " from save where player_id = ? and slot = ? and version is null and sha256 = ?")
                    .params(slot.playerId(), slot.name(), payload.sha256())
                    .query((row, index) -> Save.read(row))
                    .optional()
                    .orElseGet(() -> addLoser(slot, payload, origin));
        });
    }

    private Save complete(Slot slot, Payload payload, VersionAppender.Added added) {
        addChunks(added.save(), payload);
        if (added.written() > settings.history().toBytes()) {
            retention.makeRoomFor(slot.playerId(), added.save());
        }
        return added.save();
    }

    private Save addLoser(Slot slot, Payload payload, VersionOrigin origin) {
        Save loser = jdbc.sql("""
                        with counted as (
                            update save_slot set written = written + :size where player_id = :player and slot = :slot
                        )
                        insert into save (player_id, slot, size, sha256, cause, saved_at, device_id, device_name, label, head)
                        values (:player, :slot, :size, :sha256, :cause, :now, :device,
                                (select name from device where id = :device), :label, :head)
                        returning
                        """ + Save.COLUMNS)
                .param("player", slot.playerId())
                .param("slot", slot.name())
                .param("size", payload.size())
                .param("sha256", payload.sha256())
                .param("head", payload.head())
                .param("cause", origin.cause().label())
                .param("device", origin.deviceId())
                .param("label", origin.label())
                .param("now", Timestamp.from(clock.instant()))
                .query((row, index) -> Save.read(row))
                .single();
        addChunks(loser, payload);
        retention.dropOldConflicts(slot);
        retention.makeRoomFor(slot.playerId(), loser);
        return loser;
    }

    private void create(Slot slot) {
        players.lock(slot.playerId());
        List<String> taken = jdbc.sql("select slot from save_slot where player_id = ?")
                .param(slot.playerId())
                .query((row, index) -> row.getString(1))
                .list();
        if (taken.contains(slot.name())) {
            return;
        }
        if (taken.size() >= settings.slots()) {
            throw Problem.conflict("too_many_slots", "A player may have " + settings.slots() + " slots at most.");
        }
        jdbc.sql("insert into save_slot (player_id, slot, version) values (?, ?, 0)")
                .params(slot.playerId(), slot.name())
                .update();
    }

    private void addChunks(Save save, Payload payload) {
        payload.forEachChunk(
                (bytes, start) -> jdbc.sql("insert into save_chunk (save_id, start, bytes) values (?, ?, ?)")
                        .params(save.id(), start, bytes)
                        .update());
    }

    /** Large saves take turns, so that they never hold all the connections. */
    private <T> T inTransaction(Payload payload, TransactionCallback<T> work) {
        int permits = payload.isLarge() ? 1 : 0;
        if (permits > 0) {
            largeWriters.acquireUninterruptibly();
        }
        try {
            return requireNonNull(transactions.execute(work));
        } finally {
            largeWriters.release(permits);
        }
    }
}
