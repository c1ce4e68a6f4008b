package dev.meanwhile.internal.asset.releases;

import dev.meanwhile.internal.asset.Quoted;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.text.TypedText;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The version of a game on a device, compared number by number: 1.10 is after 1.9, and 1.4 is 1.4.0. */
record BuildNumber(String text, List<Long> numbers) {
    private static final int SUFFIX_LENGTH = 200;

    /** Only a suffix that could be read as more of the numbers, as in 1,5 or 1..5, is refused. */
    private static final Pattern FORM =
            Pattern.compile("[vV]?(\\d{1,18}+(?:\\.\\d{1,18}+){0,7}+)(?!\\d|(?:,|\\.\\.)\\d)" + "([^\\p{Cc}\\p{Cs}]{1,"
                    + SUFFIX_LENGTH + "})?");

    /** Whatever follows the numbers, as in 1.4.0-beta or 1.2(34), is a suffix and takes no part in comparisons. */
    static BuildNumber parse(String text) {
        return parse(text, true);
    }

    /** A bound has no suffix, since it would promise a comparison that is not made. */
    static BuildNumber parseBound(String text) {
        return parse(text, false);
    }

    boolean isAtLeast(BuildNumber min) {
        return compare(min, min.numbers.size()) >= 0;
    }

    /** Only as many numbers count as the bound has, so 1.4 covers 1.4.9. */
    boolean isAtMost(BuildNumber max) {
        return compare(max, max.numbers.size()) <= 0;
    }

    private int compare(BuildNumber other, int length) {
        for (int i = 0; i < length; i++) {
            int order = Long.compare(i < numbers.size() ? numbers.get(i) : 0, other.numbers.get(i));
            if (order != 0) {
                return order;
            }
        }
        return 0;
    }

    private static BuildNumber parse(String text, boolean suffixAllowed) {
        Matcher form = FORM.matcher(TypedText.clean(text));
        if (!form.matches() || (!suffixAllowed && form.group(2) != null)) {
            throw Problem.invalid(
                    "invalid_build", Quoted.of(text) + " is not a build: use numbers and dots, as in 1.4.2.");
        }
        return new BuildNumber(
                form.group(),
                Stream.of(form.group(1).split("\\.")).map(Long::valueOf).toList());
    }
}
