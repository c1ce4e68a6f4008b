package dev.meanwhile.internal.launcher.assets;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.launcher.AdminClient;
import dev.meanwhile.internal.launcher.ConnectionOptions;
import dev.meanwhile.internal.launcher.Failure;
import dev.meanwhile.internal.launcher.PlayersOption;
import dev.meanwhile.internal.launcher.options.InstantConverter;
import dev.meanwhile.internal.launcher.options.PercentConverter;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import tools.jackson.databind.JsonNode;

/** The options that say who gets a release. */
final class Audience {
    private static final String NOBODY = "nobody";

    @Option(
            names = "--percent",
            paramLabel = "P",
            converter = PercentConverter.class,
            description = "The share of all players who get it.")
    private @Nullable Double percent;

    @Option(names = "--player", paramLabel = "ID", split = ",", description = "Gets it whatever the share.")
    private List<UUID> players = new ArrayList<>();

    @Mixin
    private PlayersOption listed = new PlayersOption();

    @Option(
            names = "--at",
            paramLabel = "TIME",
            converter = InstantConverter.class,
            description = "Not now but then, as in \"2030-01-31 18:00 +01:00\".")
    private @Nullable Instant at;

    @Option(names = "--force", description = "Even if a running experiment overrides one of its paths.")
    private boolean force;

    static String path(String release) {
        return "/admin/v1/releases/" + AdminClient.escape(release);
    }

    /** In words, such as "10% of players and 2 named players". */
    static String of(JsonNode rollout) {
        var parts = new StringJoiner(" and ").setEmptyValue(NOBODY);
        BigDecimal percent = rollout.path("percent").asDecimal(BigDecimal.ZERO);
        if (percent.signum() > 0) {
            parts.add(percent.stripTrailingZeros().toPlainString() + "% of players");
        }
        if (!rollout.path("players").isEmpty()) {
            parts.add(Uploads.count(rollout.path("players").size(), "named player"));
        }
        return parts.toString();
    }

    /** Now, then as scheduled, and through experiments. */
    static String over(JsonNode release) {
        String now = of(release.path("rollout"));
        var groups = new StringJoiner(" and ");
        for (JsonNode use : release.path("experiments")) {
            groups.add("the group %s of the experiment %s (%s)"
                    .formatted(
                            use.path("group").asString(),
                            use.path("key").asString(),
                            Uploads.count(use.path("players").asInt(), "player")));
        }
        if (groups.length() > 0) {
            now = now.equals(NOBODY) ? groups.toString() : now + " and " + groups;
        }
        var steps = new StringJoiner(", then ").add(now);
        release.path("scheduled")
                .forEach(next -> steps.add(of(next) + " from " + next.path("at").asString()));
        return steps.toString();
    }

    static void printWarnings(JsonNode release, ConnectionOptions remote) {
        release.path("warnings").forEach(warning -> remote.err().println(warning.asString()));
    }

    /** Players without a share may be meant as testers beside the release's share, or in place of it. */
    void requireShareIfItHasOne(String name, AdminClient admin) {
        if (percent != null) {
            return;
        }
        JsonNode release = admin.get(path(name));
        JsonNode replaced = release.path("rollout");
        for (JsonNode next : release.path("scheduled")) {
            if (at != null && !Instant.parse(next.path("at").asString()).isAfter(at)) {
                replaced = next;
            }
        }
        BigDecimal share = replaced.path("percent").asDecimal(BigDecimal.ZERO);
        if (share.signum() > 0) {
            throw new Failure(
                    Failure.USAGE,
                    "This replaces a rollout to %s. Add --percent %s to keep that share, or --percent 0 to end it."
                            .formatted(of(replaced), share.stripTrailingZeros().toPlainString()));
        }
    }

    /** The body of a rollout; empty if the options name nobody. */
    Optional<Map<String, Object>> rollout() throws IOException {
        var named = new LinkedHashSet<>(players);
        listed.read().ifPresent(named::addAll);
        if (percent == null && named.isEmpty()) {
            if (at != null) {
                throw new Failure(
                        Failure.USAGE, "--at needs --percent, --player or --players, to say who gets it then.");
            }
            return Optional.empty();
        }
        var rollout = new HashMap<String, Object>();
        rollout.put("percent", requireNonNullElse(percent, 0.0));
        rollout.put("players", named);
        rollout.put("force", force);
        if (at != null) {
            rollout.put("at", at.toString());
        }
        return Optional.of(rollout);
    }
}
