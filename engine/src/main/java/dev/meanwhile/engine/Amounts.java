package dev.meanwhile.engine;

import dev.meanwhile.engine.internal.Names;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The ledger's rule for amounts, for an {@link Asset} whose parser should refuse a reward that could not be paid. */
public final class Amounts {
    private Amounts() {}

    /** Throws {@link IllegalArgumentException} unless every item has a valid name and a positive amount. */
    public static void check(Map<String, ? extends @Nullable Long> amounts) {
        amounts.forEach((item, amount) -> {
            Names.check("item", item);
            if (amount == null || amount <= 0) {
                throw new IllegalArgumentException("The amount of " + item + " must be positive, not " + amount);
            }
        });
    }
}
