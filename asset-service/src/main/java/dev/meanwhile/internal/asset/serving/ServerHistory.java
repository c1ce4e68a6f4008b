package dev.meanwhile.internal.asset.serving;

import dev.meanwhile.internal.asset.experiments.Enrolments;
import dev.meanwhile.internal.asset.experiments.Experiment;
import dev.meanwhile.internal.asset.releases.Release;
import dev.meanwhile.internal.platform.assets.AssetHistory;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One player's part of the timeline. */
final class ServerHistory {
    private final @Nullable UUID player;
    private final List<Release> releases;
    private final List<Experiment> experiments;
    private final List<Enrolments.Placement> placements;

    ServerHistory(ReleaseCatalog catalog, @Nullable UUID player, List<Enrolments.Placement> placements) {
        this.player = player;
        this.placements = placements;
        this.releases = catalog.serverReleases().stream()
                .filter(release -> release.rollouts().stream().anyMatch(rollout -> release.reaches(rollout, player)))
                .toList();
        Set<Long> joined =
                placements.stream().map(Enrolments.Placement::experimentId).collect(Collectors.toSet());
        this.experiments = catalog.experiments().stream()
                .filter(experiment -> joined.contains(experiment.id()))
                .toList();
    }

    AssetHistory since(Instant since) {
        var instants = new TreeSet<Instant>();
        releases.forEach(release -> release.rollouts().forEach(rollout -> instants.add(rollout.at())));
        placements.forEach(placement -> instants.add(placement.at()));
        experiments.stream().map(Experiment::endsAt).filter(Objects::nonNull).forEach(instants::add);

        Map<String, String> files = filesAt(since);
        var periods = new ArrayList<>(List.of(new AssetHistory.Period(since, files)));
        for (Instant instant : instants.tailSet(since, false)) {
            Map<String, String> next = filesAt(instant);
            if (!next.equals(files)) {
                periods.add(new AssetHistory.Period(instant, next));
                files = next;
            }
        }
        return new AssetHistory(periods);
    }

    private Map<String, String> filesAt(Instant instant) {
        var files = new TreeMap<String, String>();
        for (Release release : releases) {
            if (release.reaches(release.rolloutForServer(instant), player)) {
                layOver(files, release);
            }
        }
        for (Experiment experiment : experiments) {
            Release top = groupRelease(experiment, instant);
            if (top != null) {
                layOver(files, top);
            }
        }
        return files;
    }

    private @Nullable Release groupRelease(Experiment experiment, Instant instant) {
        if (experiment.endsAt() != null && !experiment.endsAt().isAfter(instant)) {
            return null;
        }
        Integer group = null;
        for (Enrolments.Placement placement : placements) {
            if (placement.experimentId() == experiment.id() && !placement.at().isAfter(instant)) {
                group = placement.groupNumber();
            }
        }
        return group == null ? null : experiment.groups().get(group).release();
    }

    private static void layOver(Map<String, String> files, Release release) {
        release.serverFiles().forEach((path, hash) -> {
            if (hash == null) {
                files.remove(path);
            } else {
                files.put(path, hash);
            }
        });
    }
}
