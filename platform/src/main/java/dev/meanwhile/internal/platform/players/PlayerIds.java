package dev.meanwhile.internal.platform.players;

import java.util.regex.Pattern;

/** Tells a player's id from other text. {@code UUID.fromString} would also take {@code 1-2-3-4-5}. */
public final class PlayerIds {
    public static final Pattern PATTERN = Pattern.compile("\\p{XDigit}{8}(?:-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private PlayerIds() {}

    public static boolean isOne(String text) {
        return PATTERN.matcher(text).matches();
    }
}
