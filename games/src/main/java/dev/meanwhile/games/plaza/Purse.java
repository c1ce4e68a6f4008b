package dev.meanwhile.games.plaza;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Step;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** What a player owns, and the prices that they are offered. Only they see it. */
record Purse(long coins, Map<String, Long> fish, Set<String> hats, Prices prices) {

    record Prices(Map<String, Integer> fish, Map<String, Integer> hats) {}

    static final Purse EMPTY = new Purse(0, Map.of(), Set.of(), new Prices(Map.of(), Map.of()));

    static Purse of(Player player, Step step) {
        var prices = new Prices(new TreeMap<>(), new TreeMap<>());
        step.asset(Pond.FILE, player)
                .fish()
                .forEach((name, fish) -> prices.fish().put(name, fish.price()));
        step.asset(Hatter.FILE, player)
                .hats()
                .forEach((name, hat) -> prices.hats().put(name, hat.price()));
        return new Purse(
                player.balance(Items.COINS),
                held(player, Items.FISH),
                held(player, Items.HAT).keySet(),
                prices);
    }

    private static Map<String, Long> held(Player player, String prefix) {
        Map<String, Long> held = new TreeMap<>();
        player.balances().forEach((item, amount) -> {
            if (item.startsWith(prefix) && amount > 0) {
                held.put(item.substring(prefix.length()), amount);
            }
        });
        return held;
    }
}
