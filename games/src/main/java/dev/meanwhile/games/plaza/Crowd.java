package dev.meanwhile.games.plaza;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Step;
import java.util.LinkedHashMap;
import java.util.Map;

/** The state of a room. */
final class Crowd {

    /** By player id, in the order of arrival. */
    final Map<String, Avatar> avatars = new LinkedHashMap<>();

    private long awards;

    Avatar avatarOf(Player player) {
        return requireNonNull(avatars.get(player.id()));
    }

    /** Keys are counted by the room, not the avatar, so a player who leaves and returns never repeats one. */
    void award(String playerId, String item, long amount, Step step) {
        awards++;
        step.award(playerId, item + "-" + awards, Map.of(item, amount));
    }
}
