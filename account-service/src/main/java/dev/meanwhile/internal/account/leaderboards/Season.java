package dev.meanwhile.internal.account.leaderboards;

import dev.meanwhile.engine.Leaderboard;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.IsoFields;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One board in one of its periods.
 *
 * @param period as it is stored: {@code 2027-03-01}, {@code 2027-W09} or {@code all}
 * @param startsAt null on an all-time board, as is {@code endsAt}
 */
public record Season(
        Leaderboard board,
        String period,
        @Nullable Instant startsAt,
        @Nullable Instant endsAt) {

    public static Season at(Leaderboard board, Instant time) {
        LocalDate day = LocalDate.ofInstant(time, ZoneOffset.UTC);
        return switch (board.period()) {
            case ALL_TIME -> new Season(board, "all", null, null);
            case DAILY -> lasting(board, day.toString(), day, 1);
            case WEEKLY -> lasting(board, weekOf(day), day.with(DayOfWeek.MONDAY), 7);
        };
    }

    boolean descending() {
        return board.order() == Leaderboard.Order.DESCENDING;
    }

    /** For a statement that names {@code :board} and {@code :period}. */
    Map<String, String> params() {
        return Map.of("board", board.name(), "period", period);
    }

    private static Season lasting(Leaderboard board, String period, LocalDate first, int days) {
        Instant start = first.atStartOfDay(ZoneOffset.UTC).toInstant();
        return new Season(board, period, start, start.plus(Duration.ofDays(days)));
    }

    private static String weekOf(LocalDate day) {
        return String.format(
                Locale.ROOT,
                "%d-W%02d",
                day.get(IsoFields.WEEK_BASED_YEAR),
                day.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR));
    }
}
