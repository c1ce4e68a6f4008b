package dev.meanwhile.internal.launcher.saves;

import dev.meanwhile.internal.launcher.Failure;
import dev.meanwhile.internal.launcher.PlayersOption;
import dev.meanwhile.internal.launcher.options.InstantConverter;
import dev.meanwhile.internal.launcher.options.PercentConverter;
import java.io.IOException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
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
            converter = InstantConverter.class,
            description = "Or restore each to its last version before a time, such as 2026-03-01T14:00Z.")
    private @Nullable Instant restoreBefore;

    @Option(names = "--dry-run", description = "Count what would change, and change nothing.")
    private boolean dryRun;

    @Option(
            names = "--percent",
            paramLabel = "P",
            converter = PercentConverter.class,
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
        request.put("restoreBefore", restoreBefore == null ? null : restoreBefore.toString());
        request.put("dryRun", dryRun);
        request.put("percent", percent);
        request.put("players", players.read().orElse(null));
        request.values().removeIf(Objects::isNull);
        return request;
    }
}
