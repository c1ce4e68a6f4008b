package dev.meanwhile.internal.account.identities;

import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.text.TypedText;
import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

public final class EmailAddresses {
    private static final int MAX_LENGTH = 254;
    private static final String WORD = "[^\\p{Cc}\\p{Cs}\\p{Co}\\p{Z}@<>()\\[\\],;:\\\\\".]++";
    // Cn is any character that is newer than this JDK's tables.
    private static final String LABEL = "[\\p{L}\\p{M}\\p{N}\\p{Cn}-]++";
    private static final Pattern ADDRESS =
            Pattern.compile(WORD + "(?:\\." + WORD + ")*@" + LABEL + "(?:\\." + LABEL + ")+");

    private EmailAddresses() {}

    /** The one spelling under which an address is stored. */
    public static String canonical(String typed) {
        return TypedText.clean(Normalizer.normalize(typed, Normalizer.Form.NFKC))
                .toLowerCase(Locale.ROOT);
    }

    /** As {@link #canonical}, but throws a 422 for what is not an address. */
    static String valid(String typed) {
        String address = canonical(typed);
        if (address.length() > MAX_LENGTH || !ADDRESS.matcher(address).matches()) {
            throw Problem.invalid(
                    "invalid_email",
                    "An email address looks like ann@example.com, and has " + MAX_LENGTH + " characters at most.");
        }
        return address;
    }
}
