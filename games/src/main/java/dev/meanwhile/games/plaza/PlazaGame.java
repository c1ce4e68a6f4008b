package dev.meanwhile.games.plaza;

import dev.meanwhile.engine.Game;
import dev.meanwhile.engine.RoomType;
import java.time.Duration;
import java.util.List;

/** Declares {@code plaza}. */
public final class PlazaGame implements Game {

    @Override
    public List<RoomType> rooms() {
        return List.of(RoomType.of("plaza", new Plaza())
                .seats(100)
                .tickEvery(Duration.ofMillis(1000 / Plaza.TICKS_PER_SECOND))
                .lobby()
                .unrecorded()
                .readsBalances()
                .reads(WordList.FILE, Pond.FILE, Hatter.FILE));
    }
}
