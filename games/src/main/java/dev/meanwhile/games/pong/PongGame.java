package dev.meanwhile.games.pong;

import dev.meanwhile.engine.Game;
import dev.meanwhile.engine.Leaderboard;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.RoomType;
import java.time.Duration;
import java.util.List;

/** Declares {@code pong}, {@code pong4} and their leaderboard. */
public final class PongGame implements Game {

    static final String WINS = "pong-wins";

    @Override
    public List<RoomType> rooms() {
        return List.of(room("pong", 2), room("pong4", 4));
    }

    @Override
    public List<Leaderboard> leaderboards() {
        return List.of(Leaderboard.of(WINS, Leaderboard.Keep.SUM));
    }

    private static RoomType room(String name, int seats) {
        return RoomType.of(name, new Pong(seats))
                .seats(seats)
                .tickEvery(Duration.ofMillis(1000 / Pong.TICKS_PER_SECOND))
                .readsScore(WINS)
                .pool(PongGame::pool)
                .privateIf(PongGame::wantsComputer);
    }

    static boolean wantsComputer(Player player) {
        return player.options().flag("computer");
    }

    static String pool(Player player) {
        return switch (player.options().text("mode", "casual")) {
            case "casual" -> "casual";
            case "ranked" -> "ranked:" + band(player.scores().getOrDefault(WINS, 0L));
            default -> throw new Refusal("invalid_option", "The option mode must be casual or ranked.");
        };
    }

    private static String band(long wins) {
        if (wins < 10) {
            return "novice";
        }
        return wins < 100 ? "regular" : "veteran";
    }
}
