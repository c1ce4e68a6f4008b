package dev.meanwhile.internal.account.saves;

import dev.meanwhile.internal.platform.batches.Batcher;
import dev.meanwhile.internal.platform.batches.UnnestTable;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** All that a new version needs, in one statement: the check, the version itself and the slot's retention. */
@Component
class VersionAppender {
    record Append(Slot slot, long replaces, Payload payload, VersionOrigin origin) {}

    /** @param written no less than the player's saves now take up */
    record Added(Save save, long written) {}

    private static final UnnestTable<Append> GIVEN = new UnnestTable<Append>("given")
            .uuid("player_id", append -> append.slot().playerId())
            .text("slot", append -> append.slot().name())
            .number("replaces", Append::replaces)
            .number("size", append -> append.payload().size())
            .text("sha256", append -> append.payload().sha256())
            .bytes("head", append -> append.payload().head())
            .text("cause", append -> append.origin().cause().label())
            .uuid("device_id", append -> append.origin().deviceId())
            .text("label", append -> append.origin().label())
            .text("note", append -> append.origin().note())
            .flag("undoable", append -> append.origin().undoable());

    private static final String APPEND = """
            with rule (now, today, daily_until, undoable_until, versions) as (
                select ?::timestamptz, ?::timestamptz, ?::timestamptz, ?::timestamptz, ?::int
            ), advanced as (
                update save_slot set version = version + 1, written = written + size from %s
                where (save_slot.player_id, save_slot.slot, version) = (given.player_id, given.slot, replaces) %s
                returning given.*
            ), added as (
                insert into save (player_id, slot, version, size, sha256, cause, saved_at, device_id, device_name, label, note, head)
                select player_id, slot, replaces + 1, size, sha256, cause, now, device_id,
                       (select name from device where id = device_id), label, note, head
                from advanced, rule
                returning id, player_id, slot, device_name
            ), protected as (
                update save
                set undoable_until = case when undoable then rule.undoable_until end,
                    kept_until = greatest(case when undoable then rule.undoable_until end,
                                          case when saved_at < today then daily_until end)
                from advanced, rule
                where (save.player_id, save.slot, version) = (advanced.player_id, advanced.slot, replaces)
                  and (saved_at < today or undoable)
            ), dropped as (
                delete from save using advanced, rule
                where (save.player_id, save.slot) = (advanced.player_id, advanced.slot)
                  and version <= replaces + 1 - versions and version < replaces
                  and (kept_until is null or kept_until <= now)
            )
            select place, id, device_name,
                   size + (select sum(written)::bigint from save_slot where player_id = advanced.player_id) as written
            from advanced join added using (player_id, slot)""";
    private static final String WAITING = APPEND.formatted(GIVEN.sql(), "");
    private static final String SKIPPING = APPEND.formatted(GIVEN.sql(), """
            and exists (select from save_slot free where (free.player_id, free.slot) = (given.player_id, given.slot)
                        for no key update skip locked)""");

    private final JdbcClient jdbc;
    private final SaveSettings settings;
    private final Clock clock;
    private final Batcher<Append, Added> batcher = new Batcher<>(appends -> run(SKIPPING, appends));

    VersionAppender(JdbcClient jdbc, SaveSettings settings, Clock clock) {
        this.jdbc = jdbc;
        this.settings = settings;
        this.clock = clock;
    }

    /** Empty, with nothing changed, unless the slot is at the version that is replaced. */
    Optional<Added> alone(Append append) {
        return Optional.ofNullable(run(WAITING, List.of(append)).get(1));
    }

    /** As {@link #alone}, in a commit that others share. They never wait for a slot that is locked. */
    Optional<Added> together(Append append) {
        return batcher.submit(append).or(() -> alone(append));
    }

    private Map<Integer, Added> run(String sql, List<Append> appends) {
        Instant now = clock.instant().truncatedTo(ChronoUnit.MICROS);
        var parameters = new ArrayList<Object>(List.of(
                now.toString(),
                now.truncatedTo(ChronoUnit.DAYS).toString(),
                now.plus(settings.dailyHistory()).toString(),
                now.plus(settings.undoWindow()).toString(),
                settings.versions()));
        parameters.addAll(GIVEN.arrays(appends));
        return jdbc.sql(sql).params(parameters).query(UnnestTable.byPlace((row, place) -> {
            Append append = appends.get(place - 1);
            var save = new Save(
                    row.getLong("id"),
                    append.slot().name(),
                    append.replaces() + 1,
                    append.payload().size(),
                    append.payload().sha256(),
                    append.origin().cause().label(),
                    now,
                    Save.Device.of(append.origin().deviceId(), row.getString("device_name")),
                    append.origin().label(),
                    append.origin().note());
            return new Added(save, row.getLong("written"));
        }));
    }
}
