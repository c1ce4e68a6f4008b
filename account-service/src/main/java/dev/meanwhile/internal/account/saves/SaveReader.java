package dev.meanwhile.internal.account.saves;

import dev.meanwhile.internal.platform.batches.Batcher;
import dev.meanwhile.internal.platform.batches.UnnestTable;
import dev.meanwhile.internal.platform.problems.Problem;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads what is stored. */
@Component
public class SaveReader {
    private static final String OPEN = "select " + Save.COLUMNS + ", head from save where player_id = ? and slot = ? ";
    private static final UnnestTable<Slot> SLOTS =
            new UnnestTable<Slot>("given").uuid("player_id", Slot::playerId).text("slot", Slot::name);
    private static final String NEWEST = """
            select place, newest.* from %s, lateral (
                select %s, head from save where (player_id, slot) = (given.player_id, given.slot) and version is not null
                order by version desc limit 1) newest""".formatted(SLOTS.sql(), Save.COLUMNS);

    private final JdbcClient jdbc;
    private final Batcher<Slot, StoredSave> newest = new Batcher<>(this::openNewest);

    SaveReader(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public Optional<StoredSave> newest(Slot slot) {
        return newest.submit(slot);
    }

    /** Throws a 404 if the slot is empty. */
    public StoredSave requireNewest(Slot slot) {
        return newest(slot).orElseThrow(() -> empty(slot));
    }

    public Optional<StoredSave> version(Slot slot, long version) {
        return open(OPEN + "and version = ?", slot.playerId(), slot.name(), version);
    }

    public Optional<StoredSave> lastBefore(Slot slot, Instant time) {
        return open(
                OPEN + "and version is not null and saved_at < ? order by version desc limit 1",
                slot.playerId(),
                slot.name(),
                Timestamp.from(time));
    }

    /** How many of this player's versions are kept because a repair could be undone to them. */
    public int undoableVersions(UUID playerId, Instant now) {
        return jdbc.sql("select count(*) from save where player_id = ? and undoable_until > ?")
                .params(playerId, Timestamp.from(now))
                .query(Integer.class)
                .single();
    }

    StoredSave requireVersion(Slot slot, long version) {
        return version(slot, version)
                .orElseThrow(() -> Problem.notFound(
                        "version_not_found", "The slot " + slot.name() + " does not hold a version " + version + "."));
    }

    Optional<StoredSave> conflict(Slot slot, String conflictId) {
        return open(OPEN + "and version is null and id::text = ?", slot.playerId(), slot.name(), conflictId);
    }

    StoredSave requireConflict(Slot slot, String conflictId) {
        return conflict(slot, conflictId)
                .orElseThrow(() ->
                        Problem.notFound("conflict_not_found", "The slot " + slot.name() + " holds no such conflict."));
    }

    /** The newest version in each slot. */
    List<Save> slots(UUID playerId) {
        return list("join save_slot using (player_id, slot, version) where player_id = ? order by slot", playerId);
    }

    /** Newest first. */
    List<Save> versions(Slot slot, long below, int limit) {
        List<Save> versions = list(
                "where player_id = ? and slot = ? and version < ? order by version desc limit ?",
                slot.playerId(),
                slot.name(),
                below,
                limit);
        if (versions.isEmpty() && newest(slot).isEmpty()) {
            throw empty(slot);
        }
        return versions;
    }

    /** Newest first. */
    List<Save> conflicts(Slot slot) {
        return list(
                "where player_id = ? and slot = ? and version is null order by id desc", slot.playerId(), slot.name());
    }

    /** Every slot's newest version, and then all the other versions and conflicts, newest first. */
    List<Save> everything(UUID playerId) {
        return list(
                "left join (select player_id, slot, version, true as newest from save_slot) s using (player_id, slot, version)"
                        + " where player_id = ? order by newest nulls last, id desc",
                playerId);
    }

    private List<Save> list(String clauses, Object... parameters) {
        return jdbc.sql("select " + Save.COLUMNS + " from save " + clauses)
                .params(parameters)
                .query((row, index) -> Save.read(row))
                .list();
    }

    private Optional<StoredSave> open(String sql, Object... parameters) {
        return jdbc.sql(sql).params(parameters).query(this::read).optional();
    }

    private Map<Integer, StoredSave> openNewest(List<Slot> slots) {
        return jdbc.sql(NEWEST).params(SLOTS.arrays(slots)).query(UnnestTable.byPlace(this::read));
    }

    private StoredSave read(ResultSet row, int index) throws SQLException {
        return new StoredSave(jdbc, Save.read(row), row.getBytes("head"));
    }

    private static Problem empty(Slot slot) {
        return Problem.notFound("save_not_found", "There is no save in the slot " + slot.name() + ".");
    }
}
