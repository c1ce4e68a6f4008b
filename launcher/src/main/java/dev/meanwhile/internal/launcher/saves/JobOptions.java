package dev.meanwhile.internal.launcher.saves;

import dev.meanwhile.internal.launcher.Failure;
import dev.meanwhile.internal.launcher.PlayersOption;
import java.io.IOException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** What a new job does, and to whom. */
final class JobOptions {
    @Option(names = "--slot", required = true, paramLabel = "SLOT", description = "The slot to work on.")
    private String slot = "";

    @Option(names = "--repairer", paramLabel = "NAME", description = "Repair each save with this.")
    private @Nullable String repairer;

    @Option(
            names = "--restore-before",
            paramLabel = "TIME",
            description = "Or restore each to its last version before a time, such as 2026-03-01T14:00Z.")
    private @Nullable String restoreBefore;

    @Option(names = "--dry-run", description = "Count what would change, and change nothing.")
    private boolean dryRun;

    @Option(
            names = "--percent",
            paramLabel = "P",
            description = "Take this share of all players (default: all, or none with --players).")
    private @Nullable Double percent;

    @Mixin
    private PlayersOption players = new PlayersOption();

    Map<String, @Nullable Object> request() throws IOException {
        if ((repairer == null) == (restoreBefore == null)) {
            throw new Failure(Failure.USAGE, "Give either --repairer or --restore-before.");
        }
        var request = new LinkedHashMap<String, @Nullable Object>();
        request.put("slot", slot);
        request.put("repairer", repairer);
        request.put(
                "restoreBefore",
                restoreBefore == null ? null : instant(restoreBefore).toString());
        request.put("dryRun", dryRun);
        request.put("percent", percent);
        request.put("players", players.read().orElse(null));
        return request;
    }

    /** A time with no zone is refused: a guess could undo hours of everybody's play. */
    static Instant instant(String given) {
        String iso = given.strip()
                .toUpperCase(Locale.ROOT)
                .replaceFirst("(?<=^.{10}) +", "T")
                .replace(" ", "")
                .replaceFirst("(UTC|GMT)$", "Z");
        try {
            return OffsetDateTime.parse(iso).toInstant();
        } catch (DateTimeParseException e) {
            throw new Failure(
                    Failure.USAGE,
                    "--restore-before takes a date, a time and a zone, such as 2026-03-01T14:00Z or \"2026-03-01 15:00 +01:00\", not "
                            + given + ".");
        }
    }
}
