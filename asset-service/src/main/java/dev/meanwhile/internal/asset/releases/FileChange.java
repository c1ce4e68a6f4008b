package dev.meanwhile.internal.asset.releases;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a release does to one path.
 *
 * @param variants one for each different pair of files that its platforms have
 */
record FileChange(String path, List<Variant> variants) {

    enum Kind {
        ADDED,
        REMOVED,
        CHANGED,
        SAME
    }

    enum Source {
        RELEASE,
        BUILD,
        DEFAULT
    }

    /**
     * @param name of the release or the build
     * @param text the content of a default, which is no blob
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Version(
            Source source,
            @Nullable String name,
            String sha256,
            long size,
            @Nullable String text) {}

    /**
     * @param platforms empty for all that no other variant names
     * @param before null if no file is known there
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Variant(
            List<String> platforms,
            Kind change,
            @Nullable Version before,
            @Nullable Version after) {

        static Variant of(List<String> platforms, @Nullable Version before, @Nullable Version after) {
            if (Objects.equals(hash(before), hash(after))) {
                return new Variant(platforms, Kind.SAME, before, after);
            }
            Kind ifItWasThere = after == null ? Kind.REMOVED : Kind.CHANGED;
            return new Variant(platforms, before == null ? Kind.ADDED : ifItWasThere, before, after);
        }

        private List<String> hashes() {
            return List.of(hash(before), hash(after));
        }

        private Variant with(Variant alike) {
            List<String> both = alike.platforms.isEmpty()
                    ? List.of()
                    : Stream.concat(platforms.stream(), alike.platforms.stream())
                            .toList();
            return new Variant(both, change, before, after);
        }

        private static String hash(@Nullable Version version) {
            return version == null ? "" : version.sha256();
        }
    }

    /** Joins the platforms that have the same files. The variant for all others, if there is one, comes last. */
    static FileChange of(String path, List<Variant> byPlatform) {
        boolean shipped = byPlatform.stream()
                .anyMatch(
                        variant -> variant.before() != null && variant.before().source() == Source.BUILD);
        var distinct = new LinkedHashMap<List<String>, Variant>();
        for (Variant variant : byPlatform) {
            // A file that is known to have shipped is not called new for platforms of which nothing is known.
            if (!(shipped && variant.platforms().isEmpty() && variant.before() == null)) {
                distinct.merge(variant.hashes(), variant, Variant::with);
            }
        }
        return new FileChange(path, List.copyOf(distinct.values()));
    }
}
