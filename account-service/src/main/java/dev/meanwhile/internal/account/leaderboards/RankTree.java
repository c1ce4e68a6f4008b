package dev.meanwhile.internal.account.leaderboards;

import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads the tree of counts that the database keeps beside the scores, so that no rank is found by counting rows. */
@Component
public class RankTree {

    // A bucket's siblings differ from it in the last byte only. On the top level, which holds the sign, all are
    // siblings.
    private static final String HIGHER = "bucket > own and bucket <= case level when 56 then 127 else own | 255 end";
    private static final String LOWER = "bucket < own and bucket >= case level when 56 then -128 else own & -256 end";
    private static final String RANK = """
            select 1 + coalesce(sum((select sum(players) from score_count
                                     where board = :board and period = :period and shift = level and %s)), 0)
            from (select level, :score >> level as own from generate_series(0, 56, 8) as level) as path""";

    private final JdbcClient jdbc;

    RankTree(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** One more than the number of better scores, so equal scores share a rank. */
    public long of(Season season, long score) {
        return jdbc.sql(RANK.formatted(season.descending() ? HIGHER : LOWER))
                .params(season.params())
                .param("score", score)
                .query(Long.class)
                .single();
    }

    long players(Season season) {
        return jdbc.sql("""
                        select coalesce(sum(players), 0) from score_count
                        where board = :board and period = :period and shift = 56""").params(season.params()).query(Long.class).single();
    }
}
