package dev.meanwhile.internal.asset.experiments;

import dev.meanwhile.internal.asset.Quoted;
import dev.meanwhile.internal.asset.releases.Draw;
import dev.meanwhile.internal.asset.releases.Publisher;
import dev.meanwhile.internal.asset.releases.Release;
import dev.meanwhile.internal.asset.releases.Rollouts;
import dev.meanwhile.internal.asset.timeline.Timeline;
import dev.meanwhile.internal.platform.problems.Problem;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Takes an experiment from its start to its end. Each step is one change on the timeline. */
@Component
class Lifecycle {
    private final JdbcClient jdbc;
    private final Clock clock;
    private final Timeline timeline;
    private final Experiments experiments;
    private final Overlaps overlaps;

    private final Publisher publisher;
    private final Rollouts rollouts;

    Lifecycle(
            JdbcClient jdbc,
            Clock clock,
            Timeline timeline,
            Experiments experiments,
            Overlaps overlaps,
            Publisher publisher,
            Rollouts rollouts) {
        this.jdbc = jdbc;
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
            return update(experiment, "started_at = ?", now());
        });
    }

    Experiment setPercent(String key, double percent) {
        return timeline.revise(
                () -> update(experiments.require(key).unlessStopped(), "percent = ?", Draw.checkPercent(percent)));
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
            return update(experiment, "stopped_at = ?, ends_at = ?", now(), Timestamp.from(timeline.nextInstant()));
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
            return update(stop(key), "winner_group = ?, winner_release = ?", group, name);
        });
    }

    private Experiment update(Experiment experiment, String assignments, Object... values) {
        jdbc.sql("update experiment set " + assignments + " where id = ?")
                .params(values)
                .param(experiment.id())
                .update();
        return experiments.require(experiment.key());
    }

    private Timestamp now() {
        return Timestamp.from(clock.instant().truncatedTo(ChronoUnit.MICROS));
    }
}
