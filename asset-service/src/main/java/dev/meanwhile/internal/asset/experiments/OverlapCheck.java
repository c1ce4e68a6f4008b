package dev.meanwhile.internal.asset.experiments;

import dev.meanwhile.internal.asset.Quoted;
import dev.meanwhile.internal.asset.releases.Layers;
import dev.meanwhile.internal.asset.releases.Publisher;
import dev.meanwhile.internal.asset.releases.Release;
import dev.meanwhile.internal.asset.releases.Releases;
import dev.meanwhile.internal.asset.releases.Rollouts;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Refuses what would change a path under a running experiment, and so blur its results. */
@Component
class OverlapCheck {
    private final Experiments experiments;
    private final Releases releases;
    private final Layers layers;
    private final Clock clock;

    OverlapCheck(Experiments experiments, Releases releases, Layers layers, Clock clock) {
        this.experiments = experiments;
        this.releases = releases;
        this.layers = layers;
        this.clock = clock;
    }

    void checkStart(Experiment experiment) {
        List<Release> coming = releases.all().stream()
                .filter(release -> release.scheduled(clock.instant()).stream().anyMatch(rollout -> !rollout.isEmpty()))
                .toList();
        for (Release own : experiment.releases()) {
            checkAgainstOthers(own, experiment);
            coming.forEach(other -> check(own, other, "the release " + other.name() + ", whose rollout is scheduled"));
        }
    }

    void checkAgainstOthers(Release release, @Nullable Experiment own) {
        for (Experiment other : experiments.notStopped()) {
            if (other.state() == Experiment.State.RUNNING && (own == null || other.id() != own.id())) {
                other.releases().forEach(layer -> check(release, layer, "the running experiment " + other.key()));
            }
        }
    }

    @EventListener
    void onWidening(Rollouts.Widening widening) {
        checkAgainstOthers(widening.release(), null);
    }

    @EventListener
    void onDeleting(Publisher.Deleting deleting) {
        Release release = deleting.release();
        for (Experiment experiment : experiments.notStopped()) {
            if (experiment.releases().stream().anyMatch(layer -> layer.id() == release.id())) {
                throw Problem.conflict(
                        "release_in_experiment",
                        "The experiment " + experiment.key() + " uses " + release.name() + ". Stop it first.");
            }
        }
    }

    private void check(Release release, Release other, String whose) {
        layers.sharedPath(release, other).ifPresent(path -> {
            throw Problem.conflict(
                    "path_under_experiment",
                    Quoted.of(path) + " is also overridden by " + whose + ". Force it if you mean to mix the two.");
        });
    }
}
