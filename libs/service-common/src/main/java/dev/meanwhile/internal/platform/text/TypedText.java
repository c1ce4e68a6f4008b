package dev.meanwhile.internal.platform.text;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Removes what keyboards, text fields and the clipboard add to a value without the person seeing it. */
public final class TypedText {

    /** Format characters (zero-width spaces, soft hyphens, direction marks), variation selectors and blank letters. */
    private static final Pattern INVISIBLE =
            Pattern.compile("[\\p{Cf}\\u034F\\u115F\\u1160\\u3164\\uFE00-\\uFE0F\\uFFA0]");

    private TypedText() {}

    /** For a code, an id, an address or a search: with no invisible character anywhere, and no space around it. */
    public static String clean(String typed) {
        String text = INVISIBLE.matcher(typed).replaceAll("");
        int start = 0;
        int end = text.length();
        while (start < end && isSpace(text.charAt(start))) {
            start++;
        }
        while (start < end && isSpace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }

    /** As {@link #clean}, for an optional field: null if nothing is left, since some serializers write "" for none. */
    public static @Nullable String cleanOrNull(@Nullable String typed) {
        String text = typed == null ? "" : clean(typed);
        return text.isEmpty() ? null : text;
    }

    /** {@link String#strip} would leave no-break spaces. */
    private static boolean isSpace(char c) {
        return Character.isWhitespace(c) || Character.isSpaceChar(c);
    }
}
