package dev.meanwhile.internal.bench;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.Leaderboard;
import dev.meanwhile.internal.account.AccountService;
import dev.meanwhile.internal.account.leaderboards.RankTree;
import dev.meanwhile.internal.account.leaderboards.Season;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.tokens.AccessTokens;
import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.testing.RunningService;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.client.RestClient;

/**
 * A rank among 1,000,000 scores against one among 100,000, each in a database of its own: from the first place to the
 * last, with scores spread over ten million values and with only ten.
 */
final class LeaderboardBench {

    private record Lookup(Runnable rankAlone, Runnable aroundMe) {}

    private static final int RUNS = 11;
    private static final double TARGET = 3;

    private LeaderboardBench() {}

    public static void main(String[] args) {
        var report = new Report();
        try (RunningService small = filled(100_000);
                RunningService large = filled(1_000_000)) {
            for (Leaderboard board : List.of(RankedBoards.SPREAD, RankedBoards.TIED)) {
                for (int percent : new int[] {0, 10, 50, 90, 100}) {
                    Lookup few = lookup(small, board, percent);
                    Lookup many = lookup(large, board, percent);
                    String where = board.name() + ", " + percent + "% down, ";
                    report.growth(where + "rank alone", RUNS, few.rankAlone(), many.rankAlone(), TARGET);
                    report.growth(where + "GET around=me", RUNS, few.aroundMe(), many.aroundMe(), TARGET);
                }
            }
        }
        report.exit();
    }

    private static Lookup lookup(RunningService service, Leaderboard board, int percent) {
        Map<String, Object> row = service.bean(JdbcClient.class)
                .sql("""
                        select player_id, value from score where board = ? and period = 'all'
                        order by value desc, tiebreak desc
                        offset (select (count(*) - 1) * ? / 100 from player) limit 1""")
                .params(board.name(), percent)
                .query()
                .singleRow();
        long score = (Long) requireNonNull(row.get("value"));
        var playerId = (UUID) requireNonNull(row.get("player_id"));
        Instant now = service.clock().instant();
        String token = service.bean(AccessTokens.class).issue(new Session(playerId, UUID.randomUUID(), now));
        // Not a Caller, whose check of each answer would weigh the same on both sides and flatter the ratio.
        RestClient player = RestClient.builder()
                .baseUrl(service.url())
                .defaultHeaders(headers -> headers.setBearerAuth(token))
                .build();
        RankTree ranks = service.bean(RankTree.class);
        Season season = Season.at(board, now);

        long counted = service.bean(JdbcClient.class)
                .sql("select 1 + count(*) from score where board = ? and period = 'all' and value > ?")
                .params(board.name(), score)
                .query(Long.class)
                .single();
        if (ranks.of(season, score) != counted) {
            throw new IllegalStateException("The rank of " + score + " on " + board.name() + " is not " + counted);
        }
        String path = "/v1/leaderboards/" + board.name() + "?around=me&limit=11";
        return new Lookup(
                () -> ranks.of(season, score),
                () -> player.get().uri(path).retrieve().body(byte[].class));
    }

    private static RunningService filled(int players) {
        RunningService service = RunningService.start(Service.ACCOUNT, AccountService.class);
        JdbcClient jdbc = service.bean(JdbcClient.class);
        jdbc.sql("""
                        insert into player (id, name, created_at)
                        select lpad(to_hex(n), 32, '0')::uuid, 'Player', now() from generate_series(1, ?) as n""").param(players).update();
        jdbc.sql("analyze player").update();
        Map.of(RankedBoards.SPREAD, 10_000_000, RankedBoards.TIED, 10)
                .forEach((board, values) ->
                        jdbc.sql("""
                                insert into score (player_id, board, period, value, tiebreak, scored_at)
                                select id, ?, 'all', abs(hashtext(id::text) % ?), -nextval('score_arrival'), now()
                                from player""").params(board.name(), values).update());
        jdbc.sql("vacuum analyze player, score, score_count").update();
        return service;
    }
}
