package dev.meanwhile.internal.account.leaderboards;

import dev.meanwhile.engine.Game;
import dev.meanwhile.engine.Leaderboard;
import dev.meanwhile.engine.Leaderboard.Keep;
import dev.meanwhile.engine.Leaderboard.Order;
import dev.meanwhile.engine.Leaderboard.Period;
import java.util.List;

/** A game of nothing but boards. */
public final class Arcade implements Game {

    @Override
    public List<Leaderboard> leaderboards() {
        return List.of(
                Leaderboard.of("arcade.best", Keep.BEST),
                Leaderboard.of("arcade.latest", Keep.LATEST),
                new Leaderboard("arcade.laps", Keep.BEST, Order.ASCENDING, Period.ALL_TIME, true),
                new Leaderboard("arcade.sum", Keep.SUM, Order.DESCENDING, Period.ALL_TIME, true),
                new Leaderboard("arcade.daily", Keep.SUM, Order.DESCENDING, Period.DAILY, false),
                new Leaderboard("arcade.weekly", Keep.SUM, Order.DESCENDING, Period.WEEKLY, false));
    }
}
