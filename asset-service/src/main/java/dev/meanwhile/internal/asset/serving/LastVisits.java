package dev.meanwhile.internal.asset.serving;

import dev.meanwhile.internal.platform.PeriodicTasks;
import dev.meanwhile.internal.platform.players.PlayerData;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** When each player last used the shop, a city or a room. The server's files reach them with no sync. */
@Component
class LastVisits implements PlayerData {
    private final JdbcClient jdbc;
    private final Clock clock;

    LastVisits(JdbcClient jdbc, Clock clock, SyncSettings settings, PeriodicTasks periodicTasks) {
        this.jdbc = jdbc;
        this.clock = clock;
        periodicTasks.every(
                Duration.ofHours(6),
                "forget inactive visitors",
                () -> jdbc.sql("delete from last_visit where visited_at < ?")
                        .param(Timestamp.from(clock.instant().minus(settings.activeFor())))
                        .update());
    }

    void note(UUID playerId) {
        jdbc.sql("""
                        insert into last_visit select :player, :now
                        where not exists (select from last_visit where player_id = :player and visited_at > :recent)
                        on conflict (player_id) do update set visited_at = excluded.visited_at""")
                .param("player", playerId)
                .param("now", Timestamp.from(clock.instant()))
                .param("recent", Timestamp.from(clock.instant().minus(LastSyncs.PRECISION)))
                .update();
    }

    @Override
    public String section() {
        return "lastVisit";
    }

    @Override
    public Object export(UUID playerId) {
        return jdbc.sql("select visited_at from last_visit where player_id = ?")
                .param(playerId)
                .query((row, number) -> row.getTimestamp(1).toInstant())
                .list();
    }

    @Override
    public void erase(UUID playerId) {
        jdbc.sql("delete from last_visit where player_id = ?").param(playerId).update();
    }
}
