package dev.meanwhile.internal.launcher.assets;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.launcher.AdminClient;
import dev.meanwhile.internal.launcher.Failure;
import dev.meanwhile.internal.launcher.PlayersOption;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;
import tools.jackson.databind.JsonNode;

/** The options that say who gets a release. */
final class Audience {
    static final class Percent implements ITypeConverter<Double> {
        @Override
        public Double convert(String text) {
            String number = text.strip().replaceFirst("\\s*%$", "");
            if (!number.matches("\\d*\\.?\\d+") || Double.parseDouble(number) > 100) {
                throw new TypeConversionException(text + " is not a share from 0 to 100, such as 2.5");
            }
            return Double.valueOf(number);
        }
    }

    @Option(
            names = "--percent",
            paramLabel = "P",
            converter = Percent.class,
            description = "The share of all players who get it.")
    private @Nullable Double percent;

    @Option(names = "--player", paramLabel = "ID", split = ",", description = "Gets it whatever the share.")
    private List<UUID> players = new ArrayList<>();

    @Mixin
    private PlayersOption listed = new PlayersOption();

    @Option(names = "--at", paramLabel = "TIME", description = "Not now but then, as in 2030-01-31T18:00+01:00.")
    private @Nullable OffsetDateTime at;

    @Option(names = "--force", description = "Even if a running experiment overrides one of its paths.")
    private boolean force;

    static String path(String release) {
        return "/admin/v1/releases/" + AdminClient.escape(release);
    }

    /** In words, such as "10% of players and 2 named players". */
    static String of(JsonNode rollout) {
        var parts = new StringJoiner(" and ").setEmptyValue("nobody");
        BigDecimal percent = rollout.path("percent").asDecimal(BigDecimal.ZERO);
        if (percent.signum() > 0) {
            parts.add(percent.stripTrailingZeros().toPlainString() + "% of players");
        }
        if (!rollout.path("players").isEmpty()) {
            parts.add(Uploads.count(rollout.path("players").size(), "named player"));
        }
        return parts.toString();
    }

    /** Now, and then as scheduled. */
    static String over(JsonNode release) {
        var steps = new StringJoiner(", then ").add(of(release.path("rollout")));
        release.path("scheduled")
                .forEach(next -> steps.add(of(next) + " from " + next.path("at").asString()));
        return steps.toString();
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
            rollout.put("at", at.toInstant().toString());
        }
        return Optional.of(rollout);
    }
}
