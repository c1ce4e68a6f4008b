package dev.meanwhile.internal.account.players;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.platform.text.TypedText;
import java.text.Normalizer;
import java.util.Locale;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Display names. They need not be unique. */
public final class DisplayNames {

    private static final int MAX_LENGTH = 32;
    private static final int MAX_DEVICE_LENGTH = 64;
    private static final Pattern MARKS = Pattern.compile("\\p{M}+");
    private static final Pattern SPACES = Pattern.compile("\\p{Zs}+");
    // Line breaks, halves of characters, and the marks that would reverse the text around a name.
    private static final Pattern DISRUPTIVE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");
    // Cn is any character that is newer than this JDK's tables, as many emoji are.
    private static final Pattern VISIBLE = Pattern.compile(
            "[\\p{L}\\p{N}\\p{P}\\p{S}\\p{Cn}&&[^\\u2065\\u2800\\uFFF0-\\uFFF8\\x{E0000}-\\x{E0FFF}\\p{IsNoncharacter_Code_Point}]]");
    // What text fields add. Joiners and variation selectors stay, since emoji and some scripts need them.
    private static final Pattern STRAY =
            Pattern.compile("[\\u00AD\\u200B\\u2060\\uFEFF]|^[\\u200E\\u200F]|[\\u200E\\u200F]$");

    private DisplayNames() {}

    /** The name as it is stored, or an {@link IllegalArgumentException} that says what is wrong with it. */
    public static String clean(String typed) {
        String name = SPACES.matcher(Normalizer.normalize(STRAY.matcher(typed).replaceAll(""), Normalizer.Form.NFC))
                .replaceAll(" ")
                .strip();
        if (!VISIBLE.matcher(TypedText.clean(name)).find() || name.codePointCount(0, name.length()) > MAX_LENGTH) {
            throw new IllegalArgumentException("A name has 1 to " + MAX_LENGTH + " characters.");
        }
        if (DISRUPTIVE.matcher(name).find()) {
            throw new IllegalArgumentException("A name cannot contain control characters.");
        }
        return name;
    }

    /** What a device calls itself is only a label, so it is made to fit and never refused. */
    public static String ofDevice(@Nullable String given) {
        return DISRUPTIVE
                .matcher(requireNonNullElse(given, ""))
                .replaceAll(" ")
                .strip()
                .codePoints()
                .limit(MAX_DEVICE_LENGTH)
                .mapToObj(Character::toString)
                .collect(Collectors.joining());
    }

    /** Without case or accents, whatever the database's locale. */
    public static String searchable(String name) {
        String bare =
                MARKS.matcher(Normalizer.normalize(name, Normalizer.Form.NFKD)).replaceAll("");
        return SPACES.matcher(TypedText.clean(bare)).replaceAll(" ").toLowerCase(Locale.ROOT);
    }

    static String forGuest() {
        return "Guest " + ThreadLocalRandom.current().nextInt(1000, 10_000);
    }
}
