package dev.meanwhile.internal.host.store;

import dev.meanwhile.engine.internal.Policy;
import dev.meanwhile.engine.internal.WorldType;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Who sits where. The world itself is the authority; these rows let matchmaking and lookups do without loading it. */
@Component
public class SeatRows {
    public record Occupant(UUID worldId, UUID playerId) {}

    /** The condition on a row of {@code seat} that it counts. */
    public static final String TAKEN = "(held_until is null or held_until > now())";

    private final JdbcClient jdbc;

    SeatRows(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Keeps a seat from other joiners until the room confirms it. */
    public void reserve(UUID worldId, UUID playerId, Duration time) {
        jdbc.sql("""
                        insert into seat (world_id, player_id, held_until, confirmed)
                        values (?, ?, now() + ? * interval '1 millisecond', false)
                        on conflict (world_id, player_id) do update set held_until = excluded.held_until, taken_at = now()
                        where seat.held_until is not null""").params(worldId, playerId, time.toMillis()).update();
    }

    /** Ends a reservation. Someone who never had a seat in the world leaves no trace in it. */
    public void cancel(UUID worldId, UUID playerId) {
        jdbc.sql("delete from seat where world_id = ? and player_id = ? and not confirmed")
                .params(worldId, playerId)
                .update();
        jdbc.sql("update seat set held_until = now() where world_id = ? and player_id = ? and held_until > now()")
                .params(worldId, playerId)
                .update();
    }

    /** Records a world's own word on who is seated, and leaves reservations alone. */
    public void confirm(UUID worldId, WorldType type, List<String> playerIds) {
        String[] seated = playerIds.toArray(String[]::new);
        // Replays and snapshots go on naming those who have left.
        String vacate = type.recorded() || type.has(Policy.KEEPS_SNAPSHOTS)
                ? "update seat set held_until = now()"
                : "delete from seat";
        jdbc.sql(vacate + " where world_id = ? and held_until is null and player_id <> all(?::uuid[])")
                .param(worldId)
                .param(seated)
                .update();
        jdbc.sql("""
                        insert into seat (world_id, player_id) select id, unnest(?::uuid[]) from world where id = ?
                        on conflict (world_id, player_id) do update set held_until = null, confirmed = true
                        where seat.held_until is not null""").param(seated).param(worldId).update();
    }

    /** Every world that has, or whose replay or snapshots may have, this player. */
    public List<Occupant> everOf(UUID playerId) {
        return jdbc.sql("select world_id, player_id from seat where player_id = ?")
                .param(playerId)
                .query(Occupant.class)
                .list();
    }

    /** The unfinished worlds in which the player has a seat or a reservation. */
    public List<UUID> heldBy(UUID playerId) {
        return jdbc.sql("select world_id from seat join world on world.id = world_id"
                        + " where player_id = ? and finished_at is null and " + TAKEN)
                .param(playerId)
                .query((row, n) -> row.getObject(1, UUID.class))
                .list();
    }

    public List<Occupant> onReplica(UUID replica, Collection<UUID> playerIds) {
        return jdbc.sql("select world_id, player_id from seat join world on world.id = world_id"
                        + " where player_id = any(?) and owner is not distinct from ? and finished_at is null and "
                        + TAKEN)
                .param(playerIds.toArray(UUID[]::new))
                .param(replica)
                .query(Occupant.class)
                .list();
    }

    public void forget(UUID playerId) {
        jdbc.sql("delete from seat where player_id = ?").param(playerId).update();
    }
}
