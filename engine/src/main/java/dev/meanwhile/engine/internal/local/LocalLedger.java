package dev.meanwhile.engine.internal.local;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.internal.world.Effect;
import dev.meanwhile.engine.internal.world.Ledger;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Balances by player, where each key is earned once. Its fields are part of a saved offline game. */
public final class LocalLedger implements Ledger {
    private final Map<String, Map<String, Long>> balances = new TreeMap<>();
    private final Set<String> awarded = new LinkedHashSet<>();

    public Map<String, Long> balances(String playerId) {
        return balances.getOrDefault(playerId, Map.of());
    }

    /** A player brings their balances along the first time; after that this ledger knows best. */
    void open(Player player) {
        balances.putIfAbsent(player.id(), new TreeMap<>(player.balances()));
    }

    boolean knows(String playerId) {
        return balances.containsKey(playerId);
    }

    void add(String playerId, Map<String, Long> amounts, int sign) {
        Map<String, Long> theirs = balances.computeIfAbsent(playerId, ignored -> new TreeMap<>());
        amounts.forEach((item, amount) -> theirs.merge(item, sign * amount, Math::addExact));
    }

    void award(Effect.Awarded award) {
        boolean due = award.key() == null || awarded.add(award.playerId() + "/" + award.key());
        if (due) {
            add(award.playerId(), award.amounts(), 1);
        }
    }

    @Override
    public Charge charge(String playerId, Object command, Map<String, Long> price) {
        price.forEach((item, amount) -> Refusal.unless(
                balances(playerId).getOrDefault(item, 0L) >= amount,
                "insufficient_funds",
                "This takes " + amount + " " + item + "."));
        add(playerId, price, -1);
        return applied -> {
            if (!applied) {
                add(playerId, price, 1);
            }
        };
    }
}
