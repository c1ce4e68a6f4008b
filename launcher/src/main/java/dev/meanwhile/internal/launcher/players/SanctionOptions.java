package dev.meanwhile.internal.launcher.players;

import dev.meanwhile.internal.launcher.Failure;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Why a ban or a mute is given, and for how long. */
final class SanctionOptions {
    private static final Pattern LENGTH = Pattern.compile("([1-9]\\d{0,5}) ?([mhd])", Pattern.CASE_INSENSITIVE);

    @Option(names = "--reason", required = true, paramLabel = "TEXT", description = "Why. The player can read it.")
    private String reason = "";

    @Option(names = "--for", paramLabel = "LENGTH", description = "Such as 30m, 12h or 7d (default: until lifted).")
    private @Nullable String length;

    Map<String, String> body() {
        return length == null
                ? Map.of("reason", reason)
                : Map.of(
                        "reason",
                        reason,
                        "until",
                        Instant.now()
                                .truncatedTo(ChronoUnit.SECONDS)
                                .plus(parse(length))
                                .toString());
    }

    private static Duration parse(String length) {
        Matcher parts = LENGTH.matcher(length.strip());
        if (!parts.matches()) {
            throw new Failure(Failure.USAGE, "--for takes a length like 30m, 12h or 7d, not " + length + ".");
        }
        ChronoUnit unit = switch (parts.group(2).toLowerCase(Locale.ROOT)) {
            case "m" -> ChronoUnit.MINUTES;
            case "h" -> ChronoUnit.HOURS;
            default -> ChronoUnit.DAYS;
        };
        return Duration.of(Long.parseLong(parts.group(1)), unit);
    }
}
