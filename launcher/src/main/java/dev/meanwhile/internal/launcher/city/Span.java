package dev.meanwhile.internal.launcher.city;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** A number of seconds as people write it: {@code 90}, {@code 8h} or {@code 1d 12h}. */
final class Span implements ITypeConverter<Long> {
    private static final List<String> UNITS = List.of("d", "h", "m", "s");
    private static final long[] SECONDS = {86_400, 3_600, 60, 1};
    private static final Pattern WRITTEN = Pattern.compile(
            "(?:(\\d{1,12})d)? *(?:(\\d{1,12})h)? *(?:(\\d{1,12})m)? *(?:(\\d{1,12})s?)?", Pattern.CASE_INSENSITIVE);

    static String format(long seconds) {
        var parts = new StringJoiner(" ").setEmptyValue("0s");
        long left = seconds;
        for (int unit = 0; unit < SECONDS.length; unit++) {
            if (left >= SECONDS[unit]) {
                parts.add(left / SECONDS[unit] + UNITS.get(unit));
                left %= SECONDS[unit];
            }
        }
        return parts.toString();
    }

    @Override
    public Long convert(String text) {
        Matcher written = WRITTEN.matcher(text.strip());
        if (text.isBlank() || !written.matches()) {
            throw new TypeConversionException("write a time like 90s, 45m, 8h or 1d12h, not '" + text + "'");
        }
        long seconds = 0;
        for (int unit = 0; unit < SECONDS.length; unit++) {
            seconds += SECONDS[unit] * Long.parseLong(requireNonNullElse(written.group(unit + 1), "0"));
        }
        return seconds;
    }
}
