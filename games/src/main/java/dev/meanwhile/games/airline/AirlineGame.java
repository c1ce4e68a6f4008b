package dev.meanwhile.games.airline;

import dev.meanwhile.engine.Game;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.RoomType;
import java.util.List;

/** Declares {@code airline}. */
public final class AirlineGame implements Game {

    @Override
    public List<RoomType> rooms() {
        return List.of(RoomType.of("airline", new Airline())
                .seats(World.MAX_COMPANIES)
                .stored()
                .reads(Atlas.FILE)
                .pool(AirlineGame::pool)
                .privateIf(AirlineGame::wantsComputers));
    }

    /** Whoever asks for computers is not matched with strangers, though friends can still come by code. */
    static boolean wantsComputers(Player player) {
        return Setup.of(player.options()).computers() > 0;
    }

    static String pool(Player player) {
        Setup setup = Setup.of(player.options());
        return setup.turns() + "x" + setup.turnSeconds() + "s";
    }
}
