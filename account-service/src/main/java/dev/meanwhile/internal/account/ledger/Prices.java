package dev.meanwhile.internal.account.ledger;

import java.util.Map;
import java.util.TreeMap;

public final class Prices {

    private Prices() {}

    /** A price of no gems costs the same as one that does not mention gems. */
    public static Map<String, Long> withoutZeros(Map<String, Long> price) {
        var due = new TreeMap<>(price);
        due.values().removeIf(amount -> amount == 0);
        return due;
    }
}
