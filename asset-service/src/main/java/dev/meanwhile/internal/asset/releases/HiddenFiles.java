package dev.meanwhile.internal.asset.releases;

import dev.meanwhile.internal.asset.Quoted;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Finds where a rollout has no effect, because a later release gives the same players other files at its paths. */
@Component
class HiddenFiles {
    private final Releases releases;
    private final Layers layers;

    HiddenFiles(Releases releases, Layers layers) {
        this.releases = releases;
        this.layers = layers;
    }

    /** One sentence for each release that hides a file of this one, now or by their schedules. */
    List<String> warnings(Release release, Instant now) {
        return releases.above(release).stream()
                .filter(upper -> upper.target().overlaps(release.target()))
                .flatMap(upper ->
                        firstMeeting(release, upper, now).flatMap(at -> warning(release, upper, at, now)).stream())
                .toList();
    }

    private Optional<String> warning(Release release, Release upper, Instant at, Instant now) {
        List<String> paths = layers.hiddenPaths(release, upper);
        if (paths.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(
                "The later release %s, which goes to %s%s, hides %s%s. Those who get both do not get this release's version."
                        .formatted(
                                upper.name(),
                                upper.rolloutForDevices(at).audience(),
                                at.equals(now) ? "" : " at " + at,
                                Quoted.of(paths.get(0)),
                                paths.size() == 1 ? "" : " and " + (paths.size() - 1) + " more"));
    }

    /** When some player first gets both. */
    private static Optional<Instant> firstMeeting(Release one, Release other, Instant now) {
        Stream<Instant> changes = Stream.of(one, other)
                .flatMap(release -> release.scheduled(now).stream())
                .map(Rollout::at);
        return Stream.concat(Stream.of(now), changes)
                .sorted()
                .filter(at -> reachesSomeOf(one, other, at) || reachesSomeOf(other, one, at))
                .findFirst();
    }

    private static boolean reachesSomeOf(Release one, Release other, Instant at) {
        Rollout own = one.rolloutForDevices(at);
        Rollout theirs = other.rolloutForDevices(at);
        return (own.percent() > 0 && theirs.percent() > 0)
                || theirs.players().stream().anyMatch(player -> one.reaches(own, player));
    }
}
