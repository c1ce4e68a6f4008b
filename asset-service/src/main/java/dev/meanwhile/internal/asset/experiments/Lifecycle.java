package dev.meanwhile.internal.asset.experiments;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.asset.Quoted;
import dev.meanwhile.internal.asset.releases.Draw;
import dev.meanwhile.internal.asset.releases.Publisher;
import dev.meanwhile.internal.asset.releases.Release;
import dev.meanwhile.internal.asset.releases.Releases;
import dev.meanwhile.internal.asset.releases.Rollouts;
import dev.meanwhile.internal.asset.timeline.Timeline;
import dev.meanwhile.internal.platform.problems.Problem;
import java.sql.Timestamp;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Takes an experiment from its draft to its end. Each step is one change on the timeline. */
@Component
class Lifecycle {
    private final JdbcClient jdbc;
    private final Clock clock;
    private final Timeline timeline;
    private final Experiments experiments;
    private final Overlaps overlaps;
    private final Releases releases;
    private final Publisher publisher;
    private final Rollouts rollouts;
    private final ExperimentSettings settings;

    Lifecycle(
            JdbcClient jdbc,
            Clock clock,
            Timeline timeline,
            Experiments experiments,
            Overlaps overlaps,
            Releases releases,
            Publisher publisher,
            Rollouts rollouts,
            ExperimentSettings settings) {
        this.jdbc = jdbc;
        this.clock = clock;
        this.timeline = timeline;
        this.experiments = experiments;
        this.overlaps = overlaps;
        this.releases = releases;
        this.publisher = publisher;
        this.rollouts = rollouts;
        this.settings = settings;
    }

    Experiment draft(Draft draft) {
        double percent = Draw.checkPercent(requireNonNullElse(draft.percent(), 100.0));
        List<Metric> metrics = requireNonNullElse(draft.metrics(), List.of());
        if (draft.groups().size() > settings.groups() || metrics.size() > settings.metrics()) {
            throw Problem.invalid(
                    "experiment_too_large",
                    "An experiment can have " + settings.groups() + " groups and " + settings.metrics()
                            + " metrics at most.");
        }
        return timeline.revise(() -> {
            long id = jdbc.sql("""
                            insert into experiment (key, enroll, percent, created_at) values (?, ?, ?, ?)
                            on conflict do nothing returning id""")
                    .params(draft.key(), draft.enroll().name(), percent, now())
                    .query(Long.class)
                    .optional()
                    .orElseThrow(() -> Problem.conflict(
                            "experiment_exists", "There is an experiment " + draft.key() + " already."));
            for (int i = 0; i < draft.groups().size(); i++) {
                Draft.Group group = draft.groups().get(i);
                jdbc.sql("insert into experiment_group values (?, ?, ?, ?, ?)")
                        .params(id, i, group.name(), group.weight())
                        .param(releaseId(group))
                        .update();
            }
            for (int i = 0; i < metrics.size(); i++) {
                Metric metric = metrics.get(i);
                jdbc.sql("insert into experiment_metric values (?, ?, ?, ?, ?, ?)")
                        .params(
                                id,
                                i + 1,
                                metric.name(),
                                metric.event(),
                                metric.kind().name())
                        .param(metric.day())
                        .update();
            }
            return experiments.require(draft.key());
        });
    }

    /** Frees the key of a draft. What has run is kept, with its results. */
    void discard(String key) {
        timeline.revise(() -> {
            Experiment experiment = experiments.require(key);
            if (experiment.startedAt() != null) {
                throw Problem.conflict("experiment_started", key + " has been started, so it can only be stopped.");
            }
            if (!experiment.changesServerRules()) {
                return jdbc.sql("delete from experiment where id = ?")
                        .param(experiment.id())
                        .update();
            }
            // Its testers' cities have yet to be played by its files, up to now.
            stop(key);
            jdbc.sql("delete from enrolment where experiment_id = ?")
                    .param(experiment.id())
                    .update();
            return jdbc.sql("update experiment set discarded = true where id = ?")
                    .param(experiment.id())
                    .update();
        });
    }

    Experiment start(String key, boolean force) {
        return timeline.revise(() -> {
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
    Release promote(String key, String group, String name, boolean force) {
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
            Release release = rollouts.set(name, new Rollouts.Change(100, null, null, true, null));
            stop(key);
            return release;
        });
    }

    private @Nullable Long releaseId(Draft.Group group) {
        String name = group.release();
        if (name == null) {
            return null;
        }
        return releases.find(name)
                .orElseThrow(() -> Problem.invalid(
                        "unknown_release",
                        "The group " + Quoted.of(group.name()) + " has the release " + Quoted.of(name)
                                + ", which does not exist."))
                .id();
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
