package dev.meanwhile.games.racing;

import dev.meanwhile.engine.Game;
import dev.meanwhile.engine.Repairer;
import java.util.List;

/** The races run on the device. The server only needs to know how to mend their saves. */
public final class RacingGame implements Game {
    @Override
    public List<Repairer> repairers() {
        return List.of(new KeepBestResults());
    }
}
