package dev.meanwhile.internal.launcher.options;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.platform.text.TypedText;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** A length of time, in seconds: {@code 90}, {@code 8h}, {@code 1d12h} or {@code 2 weeks 3 days}. */
public class DurationConverter implements ITypeConverter<Long> {

    /** For a ban, say, where a bare 7 could as well be days as seconds. */
    public static final class UnitRequired extends DurationConverter {
        @Override
        public Long convert(String text) {
            if (isBareNumber(text)) {
                throw new TypeConversionException("'%s' needs a unit, as in 30m, 12h or 7d".formatted(text));
            }
            return super.convert(text);
        }
    }

    private record Unit(String letter, long seconds, String words) {
        String pattern() {
            return "(?:(\\d{1,12})\\h*(?:" + letter + "|(?:" + words + ")s?)[,\\h]*)?";
        }
    }

    private static final List<Unit> UNITS = List.of(
            new Unit("w", 604_800, "week|wk"),
            new Unit("d", 86_400, "day"),
            new Unit("h", 3_600, "hour|hr"),
            new Unit("m", 60, "minute|min"),
            new Unit("s", 1, "second|sec"));

    private static final Pattern WRITTEN =
            Pattern.compile(UNITS.stream().map(Unit::pattern).collect(Collectors.joining()), Pattern.CASE_INSENSITIVE);

    /** In days and smaller units, such as {@code 1d 12h}. */
    public static String format(long seconds) {
        var parts = new StringJoiner(" ").setEmptyValue("0s");
        long left = seconds;
        for (Unit unit : UNITS.subList(1, UNITS.size())) {
            if (left >= unit.seconds()) {
                parts.add(left / unit.seconds() + unit.letter());
                left %= unit.seconds();
            }
        }
        return parts.toString();
    }

    @Override
    public Long convert(String text) {
        String typed = TypedText.clean(text) + (isBareNumber(text) ? "s" : "");
        Matcher written = WRITTEN.matcher(typed);
        if (typed.isEmpty() || !written.matches()) {
            throw new TypeConversionException("write a time like 90s, 45m, 8h or 1d12h, not '" + text + "'");
        }
        long seconds = 0;
        for (int i = 0; i < UNITS.size(); i++) {
            seconds += UNITS.get(i).seconds() * Long.parseLong(requireNonNullElse(written.group(i + 1), "0"));
        }
        return seconds;
    }

    private static boolean isBareNumber(String text) {
        return TypedText.clean(text).matches("\\d+");
    }
}
