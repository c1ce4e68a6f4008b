package dev.meanwhile.internal.asset.serving;

import dev.meanwhile.internal.asset.blobs.BlobStore;
import dev.meanwhile.internal.asset.experiments.Experiment;
import dev.meanwhile.internal.asset.experiments.Experiments;
import dev.meanwhile.internal.asset.releases.Release;
import dev.meanwhile.internal.asset.releases.Releases;
import dev.meanwhile.internal.asset.releases.Rollout;
import dev.meanwhile.internal.asset.timeline.Timeline;
import dev.meanwhile.internal.platform.assets.FilesInForce;
import dev.meanwhile.internal.platform.games.InstalledGames;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Instant;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.SmartInitializingSingleton;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/**
 * Sees to it that the installed games can parse every file in force. A file passed the parser when it was published, but
 * that may have been another jar's.
 */
@Component
class ReadableFiles implements SmartInitializingSingleton {
    private final Releases releases;
    private final Experiments experiments;
    private final Timeline timeline;
    private final BlobStore blobs;
    private final InstalledGames games;

    ReadableFiles(
            Releases releases, Experiments experiments, Timeline timeline, BlobStore blobs, InstalledGames games) {
        this.releases = releases;
        this.experiments = experiments;
        this.timeline = timeline;
        this.blobs = blobs;
        this.games = games;
    }

    @Override
    public void afterSingletonsInstantiated() {
        FilesInForce.refuseToStart(faults());
    }

    @EventListener(Timeline.AudienceChanged.class)
    void refuseChange() {
        List<FilesInForce.Fault> faults = faults();
        if (!faults.isEmpty()) {
            FilesInForce.Fault fault = faults.get(0);
            throw Problem.conflict(
                            "unreadable_asset",
                            fault
                                    + " Players would be served it after this change. Publish a file that the game accepts,"
                                    + " or roll " + fault.file().release() + " back if it lies under this release.")
                    .with("path", fault.file().path());
        }
    }

    FilesInForce inForce() {
        Instant now = timeline.nextInstant();
        List<Release> layers = releases.all();
        var files = new LinkedHashSet<FilesInForce.File>();
        Stream<Instant> changes = layers.stream()
                .filter(release -> !release.serverFiles().isEmpty())
                .flatMap(release -> release.scheduled(now).stream())
                .map(Rollout::at);
        Stream.concat(Stream.of(now), changes).distinct().forEach(instant -> addRolledOut(layers, instant, files));
        for (Experiment experiment : experiments.all()) {
            for (Experiment.Group group : experiment.groups()) {
                if (group.release() != null && experiment.state() == Experiment.State.RUNNING) {
                    add(group.release(), experiment.key(), Set.of(), files);
                }
            }
        }
        return new FilesInForce(List.copyOf(files));
    }

    private List<FilesInForce.Fault> faults() {
        return inForce().faults(games.catalog().assets(), blobs::read);
    }

    /** From the top layer down, since one that everybody gets hides the same paths below it. */
    private static void addRolledOut(List<Release> layers, Instant instant, Set<FilesInForce.File> files) {
        var hidden = new HashSet<String>();
        for (int i = layers.size() - 1; i >= 0; i--) {
            Release release = layers.get(i);
            Rollout rollout = release.rolloutForServer(instant);
            if (!rollout.isEmpty()) {
                add(release, null, hidden, files);
            }
            if (release.reaches(rollout, null)) {
                hidden.addAll(release.serverFiles().keySet());
            }
        }
    }

    private static void add(
            Release release, @Nullable String experiment, Set<String> hidden, Set<FilesInForce.File> files) {
        release.serverFiles().forEach((path, hash) -> {
            if (hash != null && !hidden.contains(path)) {
                files.add(new FilesInForce.File(release.name(), experiment, path, hash));
            }
        });
    }
}
