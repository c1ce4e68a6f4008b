package dev.meanwhile.internal.asset.timeline;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.platform.assets.AssetHistory;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Changes take the lock of one row until they commit, so a reader who has seen a position has seen all before it. */
@Component
public class Timeline {
    /** Raised before the commit of a change to who gets a release. A listener objects by throwing. */
    public record AudienceChanged() {}

    /** A reader who is further behind is told that everything has changed. */
    private static final int NOTICES_KEPT = 10_000;

    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;
    private final Clock clock;
    private final TimelineSettings settings;
    private final ApplicationEventPublisher events;

    Timeline(
            JdbcClient jdbc,
            TransactionTemplate transactions,
            Clock clock,
            TimelineSettings settings,
            ApplicationEventPublisher events) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.clock = clock;
        this.settings = settings;
        this.events = events;
    }

    /** Changes releases, rollouts or experiments: in a transaction, one at a time, and every replica will notice. */
    public <T> T revise(Supplier<T> change) {
        return requireNonNull(transactions.execute(status -> {
            jdbc.sql("update timeline set revision = revision + 1").update();
            return change.get();
        }));
    }

    /** As {@link #revise}, for a change that may bring files into force. */
    public <T> T reviseAudience(Supplier<T> change) {
        return revise(() -> {
            T result = change.get();
            events.publishEvent(new AudienceChanged());
            return result;
        });
    }

    /** Differs after each {@link #revise}. */
    public long revision() {
        return jdbc.sql("select revision from timeline").query(Long.class).single();
    }

    /** When a change that commits now takes effect for the server's rules. Ask last, with the lock held. */
    public Instant nextInstant() {
        return clock.instant().plus(settings.lead()).truncatedTo(ChronoUnit.MICROS);
    }

    /** Call it inside the transaction that changes what the server reads for this player or, with null, for all. */
    public void announce(@Nullable UUID playerId) {
        jdbc.sql("""
                        with head as (update timeline set position = position + 1 returning position),
                             dropped as (delete from timeline_notice where position = (select position - ? from head))
                        insert into timeline_notice select position, ?::uuid from head""").param(NOTICES_KEPT).param(playerId).update();
    }

    public AssetHistory.Changes changes(@Nullable Long after) {
        long position =
                jdbc.sql("select position from timeline").query(Long.class).single();
        if (after == null || after > position || after < position - NOTICES_KEPT) {
            return new AssetHistory.Changes(position, true, List.of());
        }
        if (after == position) {
            return new AssetHistory.Changes(position, false, List.of());
        }
        List<UUID> players = jdbc.sql("""
                        select player_id from timeline_notice
                        where position > ? and position <= ? and player_id is not null""")
                .params(after, position)
                .query((row, number) -> row.getObject(1, UUID.class))
                .list();
        // A position with no player is a notice for everyone, or one that is gone.
        boolean everyone = players.size() < position - after;
        return new AssetHistory.Changes(
                position,
                everyone,
                everyone ? List.of() : players.stream().distinct().toList());
    }

    public void forget(UUID playerId) {
        jdbc.sql("delete from timeline_notice where player_id = ?")
                .param(playerId)
                .update();
    }
}
