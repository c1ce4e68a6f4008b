package dev.meanwhile.internal.asset.experiments;

import dev.meanwhile.internal.platform.text.TypedText;
import java.util.regex.Pattern;
import tools.jackson.databind.util.StdConverter;

/** Text that people choose freely: the names of groups, metrics and events. */
final class Labels {
    static final int NAME_LENGTH = 64;
    static final int EVENT_LENGTH = 200;

    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}]");

    /** For a name as it is typed. Stored names are read as they are. */
    static final class Cleaned extends StdConverter<String, String> {
        @Override
        public String convert(String typed) {
            return TypedText.clean(typed);
        }
    }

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
