package dev.meanwhile.internal.asset.experiments;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.asset.Quoted;
import dev.meanwhile.internal.asset.releases.PlayerHash;
import dev.meanwhile.internal.asset.releases.Releases;
import dev.meanwhile.internal.asset.timeline.Timeline;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Writes, rewrites and discards experiments that have not started. */
@Component
class Drafts {
    private final ExperimentRepository repository;
    private final JdbcClient jdbc;
    private final Clock clock;
    private final Timeline timeline;
    private final Experiments experiments;
    private final Enrolments enrolments;
    private final Releases releases;
    private final ExperimentSettings settings;

    Drafts(
            ExperimentRepository repository,
            JdbcClient jdbc,
            Clock clock,
            Timeline timeline,
            Experiments experiments,
            Enrolments enrolments,
            Releases releases,
            ExperimentSettings settings) {
        this.repository = repository;
        this.jdbc = jdbc;
        this.clock = clock;
        this.timeline = timeline;
        this.experiments = experiments;
        this.enrolments = enrolments;
        this.releases = releases;
        this.settings = settings;
    }

    void create(Draft draft) {
        timeline.revise(() -> insert(draft));
    }

    /** A new row takes the old one's place, since the testers' history refers to the old groups. */
    void replace(String key, Draft draft) {
        if (!draft.key().equals(key)) {
            throw Problem.invalid("key_changed", "A draft keeps its key. Discard it, and draft " + draft.key() + ".");
        }
        timeline.revise(() -> {
            Experiment old = freeKey(unstarted(key).unlessStopped());
            enrolments.moveTesters(old, insert(draft));
            return remove(old);
        });
    }

    /** Frees the key of a draft. What has run is kept, with its results. */
    void discard(String key) {
        timeline.revise(() -> remove(freeKey(unstarted(key))));
    }

    private Experiment unstarted(String key) {
        Experiment experiment = experiments.require(key);
        if (experiment.startedAt() != null) {
            throw Problem.conflict("experiment_started", key + " has been started, so it can only be stopped.");
        }
        return experiment;
    }

    private Experiment freeKey(Experiment draft) {
        return experiments.change(draft, stored -> stored.discarded = true);
    }

    private Experiment remove(Experiment draft) {
        if (!draft.changesServerRules()) {
            repository.deleteById(draft.id());
            return draft;
        }
        // Its testers' cities have yet to be played by its files, up to now.
        timeline.announce(null);
        jdbc.sql("delete from enrolment where experiment_id = ?")
                .param(draft.id())
                .update();
        return experiments.change(draft, stored -> stored.stop(clock.instant(), timeline.nextInstant()));
    }

    private Experiment insert(Draft draft) {
        double percent = PlayerHash.checkPercent(requireNonNullElse(draft.percent(), 100.0));
        List<Metric> metrics = requireNonNullElse(draft.metrics(), List.of());
        if (draft.groups().size() > settings.groups() || metrics.size() > settings.metrics()) {
            throw Problem.invalid(
                    "experiment_too_large",
                    "An experiment can have " + settings.groups() + " groups and " + settings.metrics()
                            + " metrics at most.");
        }
        if (repository.findByKeyAndDiscardedFalse(draft.key()).isPresent()) {
            throw Problem.conflict("experiment_exists", "There is an experiment " + draft.key() + " already.");
        }
        List<ExperimentEntity.Group> groups = draft.groups().stream()
                .map(group -> new ExperimentEntity.Group(group.name(), group.weight(), releaseId(group)))
                .toList();
        noteArrivedEvents(repository.saveAndFlush(
                new ExperimentEntity(draft.key(), draft.enroll(), percent, groups, metrics, clock.instant())));
        return experiments.require(draft.key());
    }

    private void noteArrivedEvents(ExperimentEntity experiment) {
        jdbc.sql("""
                        update experiment_metric metric set arrived = true
                        where experiment_id = ? and (exists (select from event where name = metric.event)
                            or exists (select from experiment_metric where event = metric.event and arrived))""").param(experiment.id).update();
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
}
