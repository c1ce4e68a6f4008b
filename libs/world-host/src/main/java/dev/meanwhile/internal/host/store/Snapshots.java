package dev.meanwhile.internal.host.store;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Earlier stored states of a world. */
@Component
public class Snapshots {
    /** @param asOf when that state was stored */
    public record Snapshot(long id, Instant asOf, long bytes) {}

    private final JdbcClient jdbc;
    private final WorldTypes types;
    private final int kept;

    Snapshots(JdbcClient jdbc, WorldTypes types, StoreSettings settings) {
        this.jdbc = jdbc;
        this.types = types;
        this.kept = settings.snapshots();
    }

    /** Copies the state that is stored now. */
    public Snapshot take(UUID worldId) {
        Snapshot taken =
                jdbc.sql("""
                        insert into snapshot (world_id, as_of, state) select id, updated_at, state from world where id = ?
                        returning id, as_of, length(state) as bytes""").param(worldId).query(Snapshot.class).optional().orElseThrow(types::notFound);
        jdbc.sql(
                        "delete from snapshot where id in (select id from snapshot where world_id = ? order by id desc offset ?)")
                .params(worldId, kept)
                .update();
        return taken;
    }

    public List<Snapshot> of(UUID worldId) {
        return jdbc.sql("select id, as_of, length(state) as bytes from snapshot where world_id = ? order by id desc")
                .param(worldId)
                .query(Snapshot.class)
                .list();
    }

    public Optional<byte[]> state(UUID worldId, long id) {
        return jdbc.sql("select state from snapshot where world_id = ? and id = ?")
                .params(worldId, id)
                .query((row, n) -> row.getBytes(1))
                .optional();
    }

    public void replaceState(long id, byte[] state) {
        jdbc.sql("update snapshot set state = ? where id = ?").params(state, id).update();
    }
}
