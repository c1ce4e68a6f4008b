package dev.meanwhile.internal.account.leaderboards;

import dev.meanwhile.engine.Leaderboard;
import dev.meanwhile.internal.platform.games.InstalledGames;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The boards that the installed games declare. */
@Component
public class Boards {

    private static final int LAST_YEAR = 9999;

    private final SortedMap<String, Leaderboard> declared;
    private final Clock clock;

    Boards(InstalledGames games, Clock clock) {
        this.declared = new TreeMap<>(games.catalog().leaderboards());
        this.clock = clock;
    }

    public Optional<Season> current(String name) {
        return Optional.ofNullable(declared.get(name)).map(board -> Season.at(board, clock.instant()));
    }

    List<Leaderboard> all() {
        return List.copyOf(declared.values());
    }

    Leaderboard require(String name) {
        Leaderboard board = declared.get(name);
        if (board == null) {
            throw Problem.notFound("leaderboard_not_found", "No game declares a leaderboard \"" + name + "\".");
        }
        return board;
    }

    /** The period that holds that day, or else the current one. */
    Season season(String name, @Nullable LocalDate date) {
        if (date != null && (date.getYear() < 1 || date.getYear() > LAST_YEAR)) {
            throw Problem.malformed("invalid_parameter", "The date's year must be from 1 to " + LAST_YEAR + ".");
        }
        Instant time = date == null
                ? clock.instant()
                : date.atStartOfDay(ZoneOffset.UTC).toInstant();
        return Season.at(require(name), time);
    }
}
