package dev.meanwhile.internal.asset.experiments;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.asset.Quoted;
import dev.meanwhile.internal.asset.releases.Draw;
import dev.meanwhile.internal.asset.releases.Releases;
import dev.meanwhile.internal.asset.timeline.Timeline;
import dev.meanwhile.internal.platform.problems.Problem;
import java.sql.Timestamp;
import java.time.Clock;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Writes, rewrites and discards experiments that have not started. */
@Component
class Drafts {
    private final JdbcClient jdbc;
    private final Clock clock;
    private final Timeline timeline;
    private final Experiments experiments;
    private final Enrolments enrolments;
    private final Releases releases;
    private final ExperimentSettings settings;

    Drafts(
            JdbcClient jdbc,
            Clock clock,
            Timeline timeline,
            Experiments experiments,
            Enrolments enrolments,
            Releases releases,
            ExperimentSettings settings) {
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
        jdbc.sql("update experiment set discarded = true where id = ?")
                .param(draft.id())
                .update();
        return draft;
    }

    private int remove(Experiment draft) {
        if (!draft.changesServerRules()) {
            return jdbc.sql("delete from experiment where id = ?")
                    .param(draft.id())
                    .update();
        }
        // Its testers' cities have yet to be played by its files, up to now.
        timeline.announce(null);
        jdbc.sql("delete from enrolment where experiment_id = ?")
                .param(draft.id())
                .update();
        return jdbc.sql("update experiment set stopped_at = ?, ends_at = ? where id = ? and stopped_at is null")
                .params(Timestamp.from(clock.instant()), Timestamp.from(timeline.nextInstant()), draft.id())
                .update();
    }

    private Experiment insert(Draft draft) {
        double percent = Draw.checkPercent(requireNonNullElse(draft.percent(), 100.0));
        List<Metric> metrics = requireNonNullElse(draft.metrics(), List.of());
        if (draft.groups().size() > settings.groups() || metrics.size() > settings.metrics()) {
            throw Problem.invalid(
                    "experiment_too_large",
                    "An experiment can have " + settings.groups() + " groups and " + settings.metrics()
                            + " metrics at most.");
        }
        long id = jdbc.sql("""
                        insert into experiment (key, enroll, percent, created_at) values (?, ?, ?, ?)
                        on conflict do nothing returning id""")
                .params(draft.key(), draft.enroll().name(), percent, Timestamp.from(clock.instant()))
                .query(Long.class)
                .optional()
                .orElseThrow(() ->
                        Problem.conflict("experiment_exists", "There is an experiment " + draft.key() + " already."));
        for (int i = 0; i < draft.groups().size(); i++) {
            Draft.Group group = draft.groups().get(i);
            jdbc.sql("insert into experiment_group values (?, ?, ?, ?, ?)")
                    .params(id, i, group.name(), group.weight())
                    .param(releaseId(group))
                    .update();
        }
        for (int i = 0; i < metrics.size(); i++) {
            insert(id, i + 1, metrics.get(i));
        }
        return experiments.require(draft.key());
    }

    private void insert(long experimentId, int number, Metric metric) {
        jdbc.sql("""
                        insert into experiment_metric values (:id, :number, :name, :event, :kind, :day,
                            exists (select from event where name = :event)
                            or exists (select from experiment_metric where event = :event and arrived))""")
                .param("id", experimentId)
                .param("number", number)
                .param("name", metric.name())
                .param("event", metric.event())
                .param("kind", metric.kind().name())
                .param("day", metric.day())
                .update();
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
