package dev.meanwhile.internal.bench;

import dev.meanwhile.engine.Game;
import dev.meanwhile.engine.Leaderboard;
import java.util.List;

/** The boards that {@link LeaderboardBench} fills. */
public final class RankedBoards implements Game {

    static final Leaderboard SPREAD = Leaderboard.of("bench.spread", Leaderboard.Keep.BEST);
    static final Leaderboard TIED = Leaderboard.of("bench.tied", Leaderboard.Keep.BEST);

    @Override
    public List<Leaderboard> leaderboards() {
        return List.of(SPREAD, TIED);
    }
}
