package dev.meanwhile.games.plaza;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** The names under which the plaza's things are kept in the ledger, and the checks that its assets share. */
final class Items {

    static final String COINS = "coins";
    static final String FISH = "fish.";
    static final String HAT = "hat.";

    private static final int MAX_KINDS = 100;
    private static final int MAX_AMOUNT = 1_000_000;
    private static final Pattern NAME = Pattern.compile("[a-z0-9_-]{1,32}");

    private Items() {}

    /** Sorted by name, so that the order in which a file lists them changes nothing. */
    static <T> Map<String, T> checkedKinds(Map<String, T> kinds) {
        if (kinds.size() > MAX_KINDS) {
            throw new IllegalArgumentException("there may be " + MAX_KINDS + " kinds at most");
        }
        for (String name : kinds.keySet()) {
            if (!NAME.matcher(name).matches()) {
                throw new IllegalArgumentException("\"" + name + "\" must be up to 32 small letters, digits, - and _");
            }
        }
        return Collections.unmodifiableMap(new TreeMap<>(kinds));
    }

    static void checkAmount(String what, int amount, int min) {
        if (amount < min || amount > MAX_AMOUNT) {
            throw new IllegalArgumentException(what + " must be from " + min + " to " + MAX_AMOUNT + ", not " + amount);
        }
    }
}
