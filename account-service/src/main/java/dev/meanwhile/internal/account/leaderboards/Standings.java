package dev.meanwhile.internal.account.leaderboards;

import dev.meanwhile.internal.platform.web.Page;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;

/** Ranked lists, without banned players. Each is read from one snapshot, so that its ranks agree with its rows. */
@Component
class Standings {

    record Standing(long rank, UUID playerId, String name, long score) {}

    /**
     * @param players how many have a score
     * @param me the standing of the player whom the list is for, whether or not it is among the items
     */
    record Ranking(
            List<Standing> items,
            @Nullable String next,
            @Nullable Standing me,
            long players,
            @Nullable Instant startsAt,
            @Nullable Instant endsAt) {}

    private record Row(UUID playerId, String name, long value, long tiebreak) {
        BoardPosition place() {
            return new BoardPosition(value, tiebreak);
        }

        Standing ranked(long rank) {
            return new Standing(rank, playerId, name, value);
        }
    }

    private static final String ROWS = """
            select player_id, (select name from player where id = player_id) as name, value, tiebreak
            from score where board = :board and period = :period and\s""";
    private static final String SHOWN = "not hidden and ";
    private static final String DOWN = "(value, tiebreak) < (:value, :tiebreak) order by value desc, tiebreak desc";
    private static final String UP = "(value, tiebreak) > (:value, :tiebreak) order by value, tiebreak";

    private final JdbcClient jdbc;
    private final RankTree ranks;
    private final TransactionTemplate snapshot;

    Standings(JdbcClient jdbc, RankTree ranks, PlatformTransactionManager transactions) {
        this.jdbc = jdbc;
        this.ranks = ranks;
        this.snapshot = new TransactionTemplate(transactions);
        snapshot.setIsolationLevel(TransactionDefinition.ISOLATION_REPEATABLE_READ);
        snapshot.setReadOnly(true);
    }

    /** From the top, or from a cursor. */
    Ranking page(Season season, @Nullable UUID playerId, @Nullable String cursor, int limit) {
        BoardPosition from = cursor == null ? BoardPosition.start(season) : BoardPosition.parse(cursor);
        return snapshot.execute(transaction -> ranking(
                season, behind(season, from, limit + 1), limit, playerId == null ? null : find(season, playerId)));
    }

    /** The player is in the middle, or as near to it as the ends of the board allow. Empty if they have no score. */
    Ranking around(Season season, UUID playerId, int limit) {
        return snapshot.execute(transaction -> {
            Row me = find(season, playerId);
            if (me == null) {
                return ranking(season, List.of(), limit, null);
            }
            List<Row> behind = behind(season, me.place(), limit);
            var rows = new ArrayList<>(ahead(season, me.place(), Math.max((limit - 1) / 2, limit - 1 - behind.size())));
            Collections.reverse(rows);
            rows.add(me);
            rows.addAll(behind);
            return ranking(season, rows, limit, me);
        });
    }

    /** Of a player who has a score. For one who is banned, it has the rank that they would have. */
    Standing of(Season season, UUID playerId) {
        return standing(season, row(season, playerId, "").single());
    }

    private Ranking ranking(Season season, List<Row> rows, int limit, @Nullable Row me) {
        Page<Row> page = Page.of(rows, limit, row -> row.place().cursor());
        return new Ranking(
                ranked(season, page.items()),
                page.next(),
                me == null ? null : standing(season, me),
                ranks.players(season),
                season.startsAt(),
                season.endsAt());
    }

    /** A page may start within a tie, so its first two scores are looked up. From there, ranks follow by counting. */
    private List<Standing> ranked(Season season, List<Row> rows) {
        var standings = new ArrayList<Standing>();
        long rank = 0;
        int tieStart = 0;
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            if (i == 0 || row.value() != rows.get(tieStart).value()) {
                rank = tieStart == 0 ? ranks.of(season, row.value()) : rank + i - tieStart;
                tieStart = i;
            }
            standings.add(row.ranked(rank));
        }
        return standings;
    }

    private Standing standing(Season season, Row row) {
        return row.ranked(ranks.of(season, row.value()));
    }

    private @Nullable Row find(Season season, UUID playerId) {
        return row(season, playerId, SHOWN).optional().orElse(null);
    }

    private JdbcClient.MappedQuerySpec<Row> row(Season season, UUID playerId, String filter) {
        return jdbc.sql(ROWS + filter + "player_id = :player")
                .params(season.params())
                .param("player", playerId)
                .query(Row.class);
    }

    private List<Row> behind(Season season, BoardPosition place, int limit) {
        return nearest(season, season.descending() ? DOWN : UP, place, limit);
    }

    private List<Row> ahead(Season season, BoardPosition place, int limit) {
        return nearest(season, season.descending() ? UP : DOWN, place, limit);
    }

    private List<Row> nearest(Season season, String direction, BoardPosition from, int limit) {
        return jdbc.sql(ROWS + SHOWN + direction + " limit :limit")
                .params(season.params())
                .param("value", from.score())
                .param("tiebreak", from.tiebreak())
                .param("limit", limit)
                .query(Row.class)
                .list();
    }
}
