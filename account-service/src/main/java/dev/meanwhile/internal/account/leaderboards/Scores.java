package dev.meanwhile.internal.account.leaderboards;

import dev.meanwhile.engine.Leaderboard;
import dev.meanwhile.internal.account.players.Players;
import dev.meanwhile.internal.platform.PeriodicTasks;
import dev.meanwhile.internal.platform.games.InstalledGames;
import dev.meanwhile.internal.platform.players.PlayerData;
import dev.meanwhile.internal.platform.players.Score;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Each player's score in each season. Call what writes in a transaction that holds the player's lock. */
@Component
public class Scores implements PlayerData {

    private record Kept(long value, Instant scoredAt) {}

    private record Exported(String board, String period, long score, Instant scoredAt) {}

    private static final int EXPIRY_BATCH = 1000;

    private final JdbcClient jdbc;
    private final Players players;
    private final Clock clock;
    private final MeterRegistry meters;
    private final LeaderboardSettings settings;

    Scores(
            JdbcClient jdbc,
            Players players,
            Clock clock,
            MeterRegistry meters,
            LeaderboardSettings settings,
            InstalledGames games,
            PeriodicTasks periodicTasks) {
        this.jdbc = jdbc;
        this.players = players;
        this.clock = clock;
        this.meters = meters;
        this.settings = settings;
        // So that a board with no score yet shows as zero.
        games.catalog().leaderboards().keySet().forEach(this::submitted);
        periodicTasks.every(Duration.ofMinutes(10), "forget old scores", this::forgetOld);
        periodicTasks.every(Duration.ofSeconds(1), "announce new periods", this::announceEndedPeriods);
    }

    public Optional<Long> of(Season season, UUID playerId) {
        return kept(season, playerId).map(Kept::value);
    }

    /** Submits those of a player's scores whose ids have not come before. */
    void receive(Season season, UUID playerId, List<Score> sent) {
        var fresh = new HashSet<>(
                jdbc.sql("insert into score_receipt select ?, unnest(?::uuid[]), ? on conflict do nothing returning id")
                        .param(playerId)
                        .param(sent.stream().map(Score::id).toArray(UUID[]::new))
                        .param(Timestamp.from(clock.instant()))
                        .query(UUID.class)
                        .list());
        var made = new ArrayList<Kept>();
        for (Score score : sent) {
            if (fresh.remove(score.id())) {
                made.add(new Kept(score.value(), score.at()));
            }
        }
        submit(season, playerId, made);
    }

    void submit(Season season, UUID playerId, long value, Instant at) {
        submit(season, playerId, List.of(new Kept(value, at)));
    }

    private void submit(Season season, UUID playerId, List<Kept> made) {
        submitted(season.board().name()).increment(made.size());
        Optional<Kept> earlier = kept(season, playerId);
        Stream.concat(earlier.stream(), made.stream())
                .reduce((kept, next) -> combine(season, kept, next))
                .filter(combined -> !earlier.equals(Optional.of(combined)))
                .ifPresent(combined -> set(season, playerId, combined.value(), combined.scoredAt()));
    }

    private static Kept combine(Season season, Kept earlier, Kept next) {
        // The outbox keeps no order among worlds, so "latest" goes by when the score was made.
        boolean late = next.scoredAt().isBefore(earlier.scoredAt());
        long value = next.value();
        long combined = switch (season.board().keep()) {
            case BEST -> season.descending() ? Math.max(earlier.value(), value) : Math.min(earlier.value(), value);
            case LATEST -> late ? earlier.value() : value;
            case SUM -> saturatedSum(earlier.value(), value);
        };
        return combined == earlier.value() && season.board().keep() != Leaderboard.Keep.LATEST
                ? earlier
                : new Kept(combined, late ? earlier.scoredAt() : next.scoredAt());
    }

    void set(Season season, UUID playerId, long value, Instant at) {
        jdbc.sql("""
                        insert into score
                        values (:player, :board, :period, :value, :sign * nextval('score_arrival'), :at, :endsAt)
                        on conflict (player_id, board, period) do update
                        set value = excluded.value, scored_at = excluded.scored_at,
                            tiebreak = case score.value when excluded.value then score.tiebreak else excluded.tiebreak end""")
                .params(season.params())
                .param("player", playerId)
                .param("value", value)
                .param("sign", season.descending() ? -1 : 1)
                .param("at", Timestamp.from(at.truncatedTo(ChronoUnit.MICROS)))
                .param("endsAt", season.endsAt() == null ? null : Timestamp.from(season.endsAt()))
                .update();
        if (season.endsAt() != null) {
            jdbc.sql(
                            "update player set scores_end_at = :end where id = :player and coalesce(scores_end_at > :end, true)")
                    .param("end", Timestamp.from(season.endsAt()))
                    .param("player", playerId)
                    .update();
        }
        players.touch(playerId);
    }

    void remove(Season season, UUID playerId) {
        jdbc.sql("delete from score where player_id = :player and board = :board and period = :period")
                .params(season.params())
                .param("player", playerId)
                .update();
        players.touch(playerId);
    }

    void forgetOld() {
        deleteOlder("score", "ends_at", settings.history());
        deleteOlder("score_receipt", "received_at", settings.receipts());
    }

    @Override
    public String section() {
        return "scores";
    }

    @Override
    public Object export(UUID playerId) {
        return jdbc.sql("select board, period, value as score, scored_at from score where player_id = ? order by 1, 2")
                .param(playerId)
                .query(Exported.class)
                .list();
    }

    @Override
    public void erase(UUID playerId) {
        jdbc.sql("delete from score where player_id = ?").param(playerId).update();
        jdbc.sql("delete from score_receipt where player_id = ?")
                .param(playerId)
                .update();
    }

    private Optional<Kept> kept(Season season, UUID playerId) {
        return jdbc.sql(
                        "select value, scored_at from score where player_id = :player and board = :board and period = :period")
                .params(season.params())
                .param("player", playerId)
                .query(Kept.class)
                .optional();
    }

    /** Rooms fetch a profile again only when it has changed. One batch a run, so that midnight does not flood them. */
    private void announceEndedPeriods() {
        jdbc.sql("""
                        update player
                        set changed_at = clock_timestamp(),
                            scores_end_at = (select min(ends_at) from score where player_id = player.id and ends_at > :now)
                        where id in (select id from player where scores_end_at <= :now
                                     limit :batch for no key update skip locked)""")
                .param("now", Timestamp.from(clock.instant()))
                .param("batch", EXPIRY_BATCH)
                .update();
    }

    /** In batches, since a whole day's scores expire at once. */
    private void deleteOlder(String table, String column, Duration age) {
        String sql = """
                delete from %1$s
                where ctid = any(array(select ctid from %1$s where %2$s < ? limit ? for update skip locked))""".formatted(table, column);
        var before = Timestamp.from(clock.instant().minus(age));
        int deleted;
        do {
            deleted = jdbc.sql(sql).params(before, EXPIRY_BATCH).update();
        } while (deleted == EXPIRY_BATCH);
    }

    private static long saturatedSum(long a, long b) {
        try {
            return Math.addExact(a, b);
        } catch (ArithmeticException overflow) {
            return b > 0 ? Long.MAX_VALUE : Long.MIN_VALUE;
        }
    }

    private Counter submitted(String board) {
        return meters.counter("meanwhile.scores", "board", board);
    }
}
