package dev.meanwhile.internal.launcher.players;

import dev.meanwhile.internal.launcher.options.DurationConverter;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Why a ban or a mute is given, and for how long. */
final class SanctionOptions {
    @Option(names = "--reason", required = true, paramLabel = "TEXT", description = "Why. The player can read it.")
    private String reason = "";

    @Option(
            names = "--for",
            paramLabel = "LENGTH",
            converter = DurationConverter.UnitRequired.class,
            description = "Such as 30m, 12h or 7d (default: until lifted).")
    private @Nullable Long seconds;

    Map<String, String> body() {
        return seconds == null
                ? Map.of("reason", reason)
                : Map.of(
                        "reason",
                        reason,
                        "until",
                        Instant.now()
                                .truncatedTo(ChronoUnit.SECONDS)
                                .plusSeconds(seconds)
                                .toString());
    }
}
