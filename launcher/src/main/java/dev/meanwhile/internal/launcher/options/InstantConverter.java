package dev.meanwhile.internal.launcher.options;

import dev.meanwhile.internal.platform.text.TypedText;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoField;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/**
 * A date with its year first, a time and a zone: {@code 2030-01-31T18:00Z} or {@code 2030/1/31 6pm Europe/Berlin}.
 * The zone is never guessed, since a laptop and a build server would guess differently.
 */
public final class InstantConverter implements ITypeConverter<Instant> {

    private static final Pattern WRITTEN = Pattern.compile(
            "(?<date>\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?)(?:T|,?\\h+)"
                    + "(?<time>\\d\\d?(?::[\\d:.]+|(?=\\h*[AP]M\\b)))\\h*(?<half>[AP]M\\b)?\\h*(?<zone>\\S*)",
            Pattern.CASE_INSENSITIVE);

    private static final DateTimeFormatter HOURS_24 = format("H", "");
    private static final DateTimeFormatter HOURS_12 = format("h", "a");

    @Override
    public Instant convert(String text) {
        String typed = TypedText.clean(text);
        Matcher written = WRITTEN.matcher(typed);
        if (!written.matches()) {
            throw new TypeConversionException(
                    "write a date with its year first, a time and a zone, as in \"2030-01-31 18:00 +01:00\", not '%s'"
                            .formatted(typed));
        }
        LocalDateTime local = local(written);
        if (written.group("zone").isEmpty()) {
            throw new TypeConversionException(
                    "'%1$s' has no zone: write \"%1$s UTC\" or, for this computer's time, \"%1$s %2$s\""
                            .formatted(typed, ZoneId.systemDefault().getRules().getOffset(local)));
        }
        List<ZoneOffset> offsets = zone(written.group("zone")).getRules().getValidOffsets(local);
        if (offsets.size() != 1) {
            throw new TypeConversionException(
                    "the clocks change at '%s': write the zone as an offset, such as +01:00".formatted(typed));
        }
        return local.toInstant(offsets.get(0));
    }

    private static LocalDateTime local(Matcher written) {
        String text = written.group("date").replaceAll("[/.]", "-") + " " + written.group("time");
        String half = written.group("half");
        try {
            return half == null ? LocalDateTime.parse(text, HOURS_24) : LocalDateTime.parse(text + half, HOURS_12);
        } catch (DateTimeException e) {
            throw new TypeConversionException("there is no such date and time as '%s'".formatted(written.group()));
        }
    }

    /** Abbreviations are refused: CST and IST each name several zones, and people write CET in summer too. */
    private static ZoneId zone(String typed) {
        String upperCase = typed.toUpperCase(Locale.ROOT);
        try {
            if (typed.contains("/")) {
                return ZoneId.of(typed);
            }
            if (upperCase.matches("Z|(UTC|GMT)?([-+].+)?")) {
                return ZoneId.of(upperCase.replaceFirst("(?<=[-+])(?=\\d:)", "0"));
            }
        } catch (DateTimeException e) {
            throw unknownZone(typed);
        }
        throw unknownZone(typed);
    }

    private static TypeConversionException unknownZone(String typed) {
        return new TypeConversionException(
                "write the zone as UTC, an offset like +01:00 or a place like Europe/Berlin, not '%s'"
                        .formatted(typed));
    }

    private static DateTimeFormatter format(String hour, String suffix) {
        return new DateTimeFormatterBuilder()
                .parseCaseInsensitive()
                .appendPattern("uuuu-M-d " + hour + "[:mm[:ss]]")
                .appendFraction(ChronoField.NANO_OF_SECOND, 0, 9, true)
                .appendPattern(suffix)
                .parseDefaulting(ChronoField.MINUTE_OF_HOUR, 0)
                .parseDefaulting(ChronoField.SECOND_OF_MINUTE, 0)
                .toFormatter(Locale.US)
                .withResolverStyle(ResolverStyle.STRICT);
    }
}
