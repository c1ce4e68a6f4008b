package dev.meanwhile.engine.reference;

import dev.meanwhile.engine.CityType;
import dev.meanwhile.engine.Game;
import dev.meanwhile.engine.Leaderboard;
import dev.meanwhile.engine.Leaderboard.Keep;
import dev.meanwhile.engine.Leaderboard.Order;
import dev.meanwhile.engine.Leaderboard.Period;
import dev.meanwhile.engine.Repairer;
import dev.meanwhile.engine.RoomType;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/** Declares the examples of the engine reference. */
public final class Fair implements Game {
    static final RoomType DERBY = RoomType.of("derby", new Derby())
            .seats(4)
            .tickEvery(Duration.ofMillis(100))
            .reads(Lake.FILE)
            .readsBalances()
            .readsScore("all-fish")
            .pool(player -> player.scores().getOrDefault("all-fish", 0L) < 100 ? "novices" : "experts")
            .privateIf(player -> player.options().flag("practice"));

    static final RoomType TUG = RoomType.of("tug", new Tug()).stored();

    static final RoomType PIER = RoomType.of("pier", new Pier())
            .reads(Pier.GREETING)
            .seats(50)
            .lobby()
            .unrecorded();

    static final CityType ORCHARD = CityType.of("orchard", new Orchard())
            .builders(1)
            .reads(Climate.FILE)
            .readsBalances();

    static final Leaderboard ALL_FISH = Leaderboard.of("all-fish", Keep.SUM);

    static final Leaderboard MOST_FISH =
            new Leaderboard("most-fish", Keep.BEST, Order.DESCENDING, Period.WEEKLY, false);

    @Override
    public List<RoomType> rooms() {
        return List.of(DERBY, TUG, PIER);
    }

    @Override
    public List<CityType> cities() {
        return List.of(ORCHARD);
    }

    @Override
    public List<Leaderboard> leaderboards() {
        return List.of(ALL_FISH, MOST_FISH);
    }

    @Override
    public List<Repairer> repairers() {
        return List.of(new TrimZeros());
    }

    static final class TrimZeros implements Repairer {
        @Override
        public String name() {
            return "trim-zeros";
        }

        @Override
        public boolean operatorsOnly() {
            return true;
        }

        @Override
        public byte[] repair(byte[] save) {
            int end = save.length;
            while (end > 1 && save[end - 1] == 0) {
                end--;
            }
            return Arrays.copyOf(save, end);
        }
    }
}
