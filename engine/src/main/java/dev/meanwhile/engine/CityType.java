package dev.meanwhile.engine;

import dev.meanwhile.engine.internal.Policy;
import dev.meanwhile.engine.internal.WorldType;
import java.util.List;

/** Declares a kind of city: a stored world that each player has one of, founded on first use and never finished. */
public final class CityType extends WorldType.Draft {

    private static final int USUAL_BUILDERS = 16;

    private CityType(String name, Rules<?, ?, ?> rules) {
        super(name, rules);
        policies.addAll(List.of(
                Policy.OWNED,
                Policy.COMMANDED_BY_INVITATION,
                Policy.WATCHED_BY_FORMER_PLAYERS,
                Policy.KEEPS_SNAPSHOTS,
                Policy.NEVER_ENDS,
                Policy.DRAIN_HANDS_OVER));
        stored = true;
        recorded = false;
        seats = USUAL_BUILDERS;
    }

    /**
     * The owner {@linkplain Rules#join joins} at the founding, and a co-builder on accepting an invitation. The city
     * changes between commands only if its rules are a {@link Simulation}.
     */
    public static CityType of(String name, Rules<?, ?, ?> rules) {
        return new CityType(name, rules);
    }

    /** How many players may send commands, the owner included. With 1, nobody can be invited. */
    public CityType builders(int count) {
        seats = count;
        return this;
    }

    public CityType reads(Asset<?>... files) {
        assets.addAll(List.of(files));
        return this;
    }

    /** Fills {@link Player#balances}, and keeps it current. */
    public CityType readsBalances() {
        readsBalances = true;
        return this;
    }
}
