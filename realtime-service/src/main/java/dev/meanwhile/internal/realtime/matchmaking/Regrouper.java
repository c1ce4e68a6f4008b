package dev.meanwhile.internal.realtime.matchmaking;

import dev.meanwhile.engine.Options;
import dev.meanwhile.engine.internal.Policy;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.host.ownership.ReplicaLease;
import dev.meanwhile.internal.host.routing.WorldRouter;
import dev.meanwhile.internal.host.store.SeatRows;
import dev.meanwhile.internal.host.world.Input;
import dev.meanwhile.internal.platform.PeriodicTasks;
import dev.meanwhile.internal.platform.games.InstalledGames;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/**
 * Closes a public room whose players are better off in another, and matches them anew when they come back: someone who
 * waits alone while a seat is free elsewhere (the youngest room first), and the lobbies of a replica that is stopping.
 */
@Component
class Regrouper {
    private record Candidate(UUID id, String type, String pool) {}

    private static final String CANDIDATES = """
            select id, type, pool from room own join world home using (id)
            where owner = :me and not stored and finished_at is null and not private and not moved and %s""";
    private static final String ALONE =
            "open and (select count(*) from seat where world_id = own.id and " + SeatRows.TAKEN + ") = 1";
    private static final String STRANDED = ALONE + " and matchable and exists (select from room join world using (id)"
            + " where type = home.type and pool = own.pool and id <> own.id and " + Vacancies.VACANT + ")";
    private static final String DISPLACED = "(" + ALONE + " or type = any(:lobbies))";

    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;
    private final ReplicaLease replica;
    private final WorldRouter worlds;
    private final String[] lobbies;
    private List<Candidate> lastRound = List.of();

    Regrouper(
            JdbcClient jdbc,
            TransactionTemplate transactions,
            ReplicaLease replica,
            WorldRouter worlds,
            InstalledGames games,
            PeriodicTasks periodicTasks) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.replica = replica;
        this.worlds = worlds;
        lobbies = games.catalog().rooms().values().stream()
                .filter(type -> type.has(Policy.DRAIN_REGROUPS))
                .map(WorldType::name)
                .toArray(String[]::new);
        periodicTasks.every(Duration.ofSeconds(1), "bring waiting players together", this::regroup);
    }

    /** The options that a moved room was made with; empty if it was not moved. */
    Optional<Options> movedWith(UUID roomId) {
        return jdbc.sql("select options from room where id = ? and moved")
                .param(roomId)
                .query((row, n) -> Json.STRICT.readValue(row.getString(1), Options.class))
                .optional();
    }

    private void regroup() {
        List<Candidate> round = candidates("");
        // A vacancy that lasts a moment, as when two seats of a room expire one after the other, is not worth a move.
        round.stream().filter(lastRound::contains).forEach(this::move);
        lastRound = round;
    }

    private void move(Candidate room) {
        Boolean moved = transactions.execute(transaction -> {
            new Pool(room.type(), room.pool()).lock(jdbc);
            return !candidates(" and id = '" + room.id() + "'").isEmpty()
                    && jdbc.sql("update room set moved = true where id = ?")
                                    .param(room.id())
                                    .update()
                            == 1;
        });
        if (Boolean.TRUE.equals(moved)) {
            worlds.askUnlessEnded(room.id(), new Input.End(true));
        }
    }

    private List<Candidate> candidates(String more) {
        return jdbc.sql(CANDIDATES.formatted(replica.draining() ? DISPLACED : STRANDED) + more
                        + " order by serial desc")
                .param("me", replica.id())
                .param("lobbies", lobbies)
                .query(Candidate.class)
                .list();
    }
}
