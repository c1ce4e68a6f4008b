package dev.meanwhile.internal.host.store;

import dev.meanwhile.engine.internal.world.Replay;
import dev.meanwhile.engine.internal.world.ReplayLine;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Replays, stored in numbered parts as their room goes on. */
@Component
public class ReplayStore {
    private static final int TRIMMED_AT_ONCE = 1000;

    private final JdbcClient jdbc;
    private final long maxBytes;
    private final long maxTotalBytes;

    ReplayStore(JdbcClient jdbc, StoreSettings settings) {
        this.jdbc = jdbc;
        this.maxBytes = settings.replayBytes().toBytes();
        this.maxTotalBytes = settings.allReplayBytes().toBytes();
    }

    public void append(UUID worldId, int part, List<ReplayLine> inputs) {
        if (part > 0 || inputs.get(0) instanceof ReplayLine.Start) {
            append(worldId, part, Replay.write(inputs), inputs.get(inputs.size() - 1) instanceof ReplayLine.End);
        }
    }

    /** A replay that gets a gap, or grows past its limit, is dropped for good. */
    public void append(UUID worldId, int part, byte[] lines, boolean last) {
        int kept = jdbc.sql("""
                        with appended as (
                            insert into journal (world_id, part, lines, last, total_bytes)
                            select :id, :part, :lines, :last, before + :size
                            from (select 0::bigint as before where :part = 0
                                  union all select total_bytes from journal where world_id = :id and part = :part - 1) earlier
                            where before + :size <= :max
                            on conflict (world_id, part) do update set last = excluded.last
                            returning world_id, total_bytes)
                        insert into replay (world_id, bytes) select * from appended
                        on conflict (world_id) do update set bytes = greatest(replay.bytes, excluded.bytes)""")
                .param("id", worldId)
                .param("part", part)
                .param("lines", lines)
                .param("size", lines.length)
                .param("max", maxBytes)
                .param("last", last)
                .update();
        if (kept == 0) {
            delete(worldId);
        }
    }

    /** Empty unless the room was recorded from its start to its end. */
    public Optional<byte[]> read(UUID worldId) {
        return jdbc.sql("""
                        select string_agg(lines, '' order by part) from journal where world_id = ?
                        having min(part) = 0 and bool_or(last)""").param(worldId).query((row, n) -> row.getBytes(1)).optional();
    }

    public void delete(UUID worldId) {
        jdbc.sql("with gone as (delete from replay where world_id = :id) delete from journal where world_id = :id")
                .param("id", worldId)
                .update();
    }

    /** Deletes the replays that were begun first, until the rest fit their total size. */
    public void trim() {
        int deleted = TRIMMED_AT_ONCE;
        while (deleted == TRIMMED_AT_ONCE) {
            List<UUID> oldest = jdbc.sql("""
                            select world_id
                            from (select *, sum(bytes) over (order by serial desc) as with_newer from replay) sized
                            where with_newer > :max and (select sum(bytes) from replay) > :max
                            order by serial limit :limit""")
                    .param("max", maxTotalBytes)
                    .param("limit", TRIMMED_AT_ONCE)
                    .query((row, n) -> row.getObject(1, UUID.class))
                    .list();
            oldest.forEach(this::delete);
            deleted = oldest.size();
        }
    }
}
