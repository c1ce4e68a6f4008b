package dev.meanwhile.internal.host.store;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Who is invited to which city. A loaded city is the authority, and writes these rows in its own commit. */
@Component
public class InvitationRows {
    public record Invitation(UUID worldId, UUID playerId, Instant invitedAt) {}

    private static final String SELECT = "select world_id, player_id, invited_at from invitation ";

    private final JdbcClient jdbc;

    InvitationRows(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Oldest first. */
    public List<Invitation> to(UUID worldId) {
        return jdbc.sql(SELECT + "where world_id = ? order by invited_at, player_id")
                .param(worldId)
                .query(Invitation.class)
                .list();
    }

    /** Newest first. */
    public List<Invitation> of(UUID playerId, int limit) {
        return jdbc.sql(SELECT + "where player_id = ? order by invited_at desc limit ?")
                .params(playerId, limit)
                .query(Invitation.class)
                .list();
    }

    public void replace(UUID worldId, List<String> playerIds) {
        jdbc.sql("""
                        with gone as (delete from invitation where world_id = :id and player_id <> all(:invited::uuid[]))
                        insert into invitation (world_id, player_id) select :id, unnest(:invited::uuid[])
                        on conflict do nothing""")
                .param("id", worldId)
                .param("invited", playerIds.toArray(String[]::new))
                .update();
    }

    public void forget(UUID playerId) {
        jdbc.sql("delete from invitation where player_id = ?").param(playerId).update();
    }
}
