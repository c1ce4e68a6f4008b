package dev.meanwhile.engine.internal;

import java.util.regex.Pattern;

/** Names that end up in URLs, metrics and the ledger. */
public final class Names {

    /** {@code UUID.fromString} would also take {@code 1-2-3-4-5}. */
    public static final Pattern PLAYER_ID = Pattern.compile("\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private static final int MAX_LENGTH = 64;
    private static final Pattern VALID = Pattern.compile("[A-Za-z0-9][A-Za-z0-9_.-]*");

    private Names() {}

    public static boolean isValid(String name) {
        return name.length() <= MAX_LENGTH && VALID.matcher(name).matches();
    }

    /** Whether a platform could have given a player this id. */
    public static boolean isPlayerId(String text) {
        return PLAYER_ID.matcher(text).matches();
    }

    public static String check(String what, String name) {
        if (!isValid(name)) {
            throw new IllegalArgumentException("\"" + name + "\" is not a valid " + what + " name: use up to "
                    + MAX_LENGTH + " letters, digits, dots, dashes and underscores, starting with a letter or digit");
        }
        return name;
    }

    /** The name of a command or event on the wire: {@code BuyPlane} is {@code buyPlane}. */
    public static String onTheWire(Class<?> type) {
        String name = type.getSimpleName();
        return Character.toLowerCase(name.charAt(0)) + name.substring(1);
    }
}
