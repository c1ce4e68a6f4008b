package dev.meanwhile.internal.asset.experiments;

import dev.meanwhile.internal.asset.Quoted;
import dev.meanwhile.internal.asset.releases.PlayerHash;
import dev.meanwhile.internal.asset.releases.Publisher;
import dev.meanwhile.internal.asset.releases.Release;
import dev.meanwhile.internal.asset.releases.Rollouts;
import dev.meanwhile.internal.asset.timeline.Timeline;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.springframework.stereotype.Component;

/** Takes an experiment from its start to its end. Each step is one change on the timeline. */
@Component
class ExperimentLifecycle {
    private final Clock clock;
    private final Timeline timeline;
    private final Experiments experiments;
    private final OverlapCheck overlaps;
    private final Publisher publisher;
    private final Rollouts rollouts;

    ExperimentLifecycle(
            Clock clock,
            Timeline timeline,
            Experiments experiments,
            OverlapCheck overlaps,
            Publisher publisher,
            Rollouts rollouts) {
        this.clock = clock;
        this.timeline = timeline;
        this.experiments = experiments;
        this.overlaps = overlaps;
        this.publisher = publisher;
        this.rollouts = rollouts;
    }

    Experiment start(String key, boolean force) {
        return timeline.reviseAudience(() -> {
            Experiment experiment = experiments.require(key).unlessStopped();
            if (experiment.state() == Experiment.State.RUNNING) {
                return experiment;
            }
            if (!force) {
                overlaps.checkStart(experiment);
            }
            return experiments.change(experiment, stored -> stored.startedAt = now());
        });
    }

    Experiment setPercent(String key, double percent) {
        return timeline.revise(() -> experiments.change(
                experiments.require(key).unlessStopped(), stored -> stored.percent = PlayerHash.checkPercent(percent)));
    }

    Experiment stop(String key) {
        return timeline.revise(() -> {
            Experiment experiment = experiments.require(key);
            if (experiment.state() == Experiment.State.STOPPED) {
                return experiment;
            }
            if (experiment.changesServerRules()) {
                timeline.announce(null);
            }
            return experiments.change(experiment, stored -> stored.stop(now(), timeline.nextInstant()));
        });
    }

    /** The winners never lose their files: the new release is out before the experiment ends. */
    Experiment promote(String key, String group, String name, boolean force) {
        return timeline.revise(() -> {
            Experiment experiment = experiments.require(key);
            Release winner =
                    experiment.groups().get(experiment.groupNumber(group)).release();
            if (winner == null) {
                throw Problem.conflict(
                        "group_has_no_release",
                        Quoted.of(group) + " has no files of its own. Stop the experiment instead.");
            }
            if (!force) {
                overlaps.checkAgainstOthers(winner, experiment);
            }
            publisher.copy(winner, name);
            rollouts.set(name, new Rollouts.Change(100, null, null, true, null));
            return experiments.change(stop(key), stored -> {
                stored.winnerGroup = group;
                stored.winnerRelease = name;
            });
        });
    }

    private Instant now() {
        return clock.instant().truncatedTo(ChronoUnit.MICROS);
    }
}
