package dev.meanwhile.internal.asset.releases;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.text.TypedText;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The devices that a release is for. */
public final class Target {
    /** As the API spells it. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Terms(
            @Nullable List<String> platforms,
            @Nullable String minBuild,
            @Nullable String maxBuild) {
        Terms {
            minBuild = TypedText.cleanOrNull(minBuild);
            maxBuild = TypedText.cleanOrNull(maxBuild);
        }
    }

    static final Target ALL = new Target(new Terms(null, null, null));

    private final List<String> platforms;
    private final @Nullable BuildNumber min;
    private final @Nullable BuildNumber max;

    /** Throws a 422 for terms that are malformed or that no device can meet. */
    Target(Terms terms) {
        platforms = requireNonNullElse(terms.platforms(), List.<String>of()).stream()
                .map(Device::checkPlatform)
                .distinct()
                .toList();
        min = terms.minBuild() == null ? null : BuildNumber.parseBound(terms.minBuild());
        max = terms.maxBuild() == null ? null : BuildNumber.parseBound(terms.maxBuild());
        if (min != null && max != null && !min.isAtMost(max)) {
            throw Problem.invalid("invalid_build", "minBuild " + min.text() + " is after maxBuild " + max.text() + ".");
        }
    }

    public boolean isAll() {
        return platforms.isEmpty() && min == null && max == null;
    }

    public boolean hasPlatformOf(Device device) {
        return hasPlatform(device.platform());
    }

    boolean hasPlatform(String platform) {
        return platforms.isEmpty() || platforms.contains(platform);
    }

    public boolean has(Device device) {
        return hasPlatformOf(device)
                && (min == null || device.number().isAtLeast(min))
                && (max == null || device.number().isAtMost(max));
    }

    /** Empty for all. */
    List<String> platforms() {
        return platforms;
    }

    /** Whether some device could be in both. */
    boolean overlaps(Target other) {
        return (platforms.isEmpty() || other.platforms.isEmpty() || !Collections.disjoint(platforms, other.platforms))
                && !startsAfter(other)
                && !other.startsAfter(this);
    }

    private boolean startsAfter(Target other) {
        return min != null && other.max != null && !min.isAtMost(other.max);
    }

    Terms terms() {
        return new Terms(
                platforms.isEmpty() ? null : platforms,
                min == null ? null : min.text(),
                max == null ? null : max.text());
    }
}
