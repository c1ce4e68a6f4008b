package dev.meanwhile.games.plaza;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.Player;
import java.util.LinkedHashMap;
import java.util.Map;

/** The state of a room. */
final class Crowd {

    /** By player id, in the order of arrival. */
    final Map<String, Avatar> avatars = new LinkedHashMap<>();

    Avatar avatarOf(Player player) {
        return requireNonNull(avatars.get(player.id()));
    }
}
