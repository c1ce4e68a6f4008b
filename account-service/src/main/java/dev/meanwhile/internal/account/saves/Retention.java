package dev.meanwhile.internal.account.saves;

import dev.meanwhile.internal.platform.PeriodicTasks;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Removes what is past the limits, beyond the one old version that each write drops. */
@Component
class Retention {
    private static final int SWEEP_BATCH = 200;

    private final JdbcClient jdbc;
    private final SaveSettings settings;
    private final Clock clock;

    Retention(JdbcClient jdbc, SaveSettings settings, Clock clock, PeriodicTasks periodicTasks) {
        this.jdbc = jdbc;
        this.settings = settings;
        this.clock = clock;
        periodicTasks.every(Duration.ofMinutes(10), "remove expired saves", this::sweep);
    }

    /** Drops a player's oldest saves until the rest fit, but no slot's newest and none that a repair can go back to. */
    void makeRoomFor(UUID playerId, Save arrival) {
        jdbc.sql("""
                with expendable as (
                    select id, sum(size) over (order by id) - size as freed_before
                    from save join save_slot newest using (player_id, slot)
                    where player_id = :player and id <> :arrival and save.version is distinct from newest.version
                      and (undoable_until is null or undoable_until <= :now)
                )
                delete from save where id in (
                    select id from save join expendable using (id)
                    where freed_before < (select sum(size) from save where player_id = :player) - :history
                    for update of save skip locked)
                """)
                .param("player", playerId)
                .param("arrival", arrival.id())
                .param("now", Timestamp.from(clock.instant()))
                .param("history", settings.history().toBytes())
                .update();
        recount(playerId);
    }

    /** A slot that is being written keeps its count, which is then too high and never too low. */
    private void recount(UUID playerId) {
        jdbc.sql("""
                with counted as materialized (
                    select slot, written, (select coalesce(sum(size), 0) from save
                                           where player_id = :player and slot = save_slot.slot) as held
                    from save_slot where player_id = :player
                ), free as (
                    select slot, held from save_slot join counted using (slot, written)
                    where player_id = :player for no key update of save_slot skip locked
                )
                update save_slot set written = held from free where player_id = :player and save_slot.slot = free.slot
                """).param("player", playerId).update();
    }

    void dropOldConflicts(Slot slot) {
        jdbc.sql("""
                delete from save where id in (
                    select id from save where player_id = ? and slot = ? and version is null order by id desc offset ?)
                """)
                .params(slot.playerId(), slot.name(), Math.max(1, settings.conflicts()))
                .update();
    }

    /** Ends the protection that has run out, for slots that nobody writes to any more. */
    void sweep() {
        int swept;
        do {
            swept = jdbc.sql("""
                    with expired as (
                        select id, save.version <= newest.version - :versions as pushed_out
                        from save join save_slot newest using (player_id, slot)
                        where kept_until <= :now limit :batch for update of save skip locked
                    ), dropped as (
                        delete from save where id in (select id from expired where pushed_out)
                    ), released as (
                        update save set kept_until = null where id in (select id from expired where not pushed_out)
                    )
                    select count(*) from expired
                    """)
                    .param("versions", settings.versions())
                    .param("now", Timestamp.from(clock.instant()))
                    .param("batch", SWEEP_BATCH)
                    .query(Integer.class)
                    .single();
        } while (swept == SWEEP_BATCH);
    }
}
