package dev.meanwhile.internal.asset.experiments;

import java.util.regex.Pattern;

/** Text that people choose freely: the names of groups, metrics and events. */
final class Labels {
    static final int NAME_LENGTH = 64;
    static final int EVENT_LENGTH = 200;

    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}]");

    private Labels() {}

    /** Throws {@link IllegalArgumentException}, so that a JSON body's refusal has the place. */
    static void check(String what, String text, int maxLength) {
        if (text.isBlank()
                || text.length() > maxLength
                || UNPRINTABLE.matcher(text).find()) {
            throw new IllegalArgumentException(
                    "the " + what + " must have 1 to " + maxLength + " characters, and no control character");
        }
    }
}
