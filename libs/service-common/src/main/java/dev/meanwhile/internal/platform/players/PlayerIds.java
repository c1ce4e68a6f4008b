package dev.meanwhile.internal.platform.players;

import dev.meanwhile.engine.internal.Names;
import java.util.regex.Pattern;

/** Tells a player's id from other text. */
public final class PlayerIds {
    public static final Pattern PATTERN = Names.PLAYER_ID;

    private PlayerIds() {}

    public static boolean isOne(String text) {
        return Names.isPlayerId(text);
    }
}
