package dev.meanwhile.engine;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/**
 * A player, as the rules see them.
 *
 * @param balances the ledger, if the type {@linkplain RoomType#readsBalances asked for it}
 * @param scores the player's score on each leaderboard that the type {@linkplain RoomType#readsScore asked for}
 * @param muted whether an operator has forbidden this player to chat
 * @param options what the player sent when joining
 */
public record Player(
        String id, String name, Map<String, Long> balances, Map<String, Long> scores, boolean muted, Options options) {

    public Player {
        balances = Collections.unmodifiableMap(new TreeMap<>(balances));
        scores = Collections.unmodifiableMap(new TreeMap<>(scores));
    }

    public static Player of(String id, String name) {
        return new Player(id, name, Map.of(), Map.of(), false, Options.NONE);
    }

    public Player withBalances(Map<String, Long> newBalances) {
        return new Player(id, name, newBalances, scores, muted, options);
    }

    public Player withOptions(Options newOptions) {
        return new Player(id, name, balances, scores, muted, newOptions);
    }

    public long balance(String item) {
        return balances.getOrDefault(item, 0L);
    }
}
