package dev.meanwhile.internal.asset.experiments;

import dev.meanwhile.internal.asset.Quoted;
import dev.meanwhile.internal.asset.releases.Release;
import dev.meanwhile.internal.asset.releases.Releases;
import dev.meanwhile.internal.platform.problems.Problem;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.springframework.data.domain.Limit;
import org.springframework.data.domain.Sort;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Gives out experiments, each with its groups' releases and its metrics. */
@Component
public class Experiments {
    private final ExperimentRepository repository;
    private final JdbcClient jdbc;
    private final Releases releases;

    Experiments(ExperimentRepository repository, JdbcClient jdbc, Releases releases) {
        this.repository = repository;
        this.jdbc = jdbc;
        this.releases = releases;
    }

    /** Throws a 404 if there is none. */
    public Experiment require(String key) {
        return snapshot(repository
                .findByKeyAndDiscardedFalse(key)
                .orElseThrow(() ->
                        Problem.notFound("experiment_not_found", "There is no experiment " + Quoted.of(key) + ".")));
    }

    /** Oldest first, which is also the order of their layers. A discarded draft may be among them, as stopped. */
    public List<Experiment> all() {
        return snapshots(repository.findAll(Sort.by("id")));
    }

    List<Experiment> notStopped() {
        return snapshots(repository.findByStoppedAtIsNullOrderById());
    }

    List<Experiment> newestBefore(long id, int limit) {
        return snapshots(repository.findByIdLessThanAndDiscardedFalseOrderByIdDesc(id, Limit.of(limit)));
    }

    /** Call it inside a revision of the timeline. The change is written at once, for the SQL that follows. */
    Experiment change(Experiment experiment, Consumer<ExperimentEntity> change) {
        ExperimentEntity stored = repository.findById(experiment.id()).orElseThrow();
        change.accept(stored);
        repository.flush();
        return snapshot(stored);
    }

    /** The events of its metrics that no player has ever sent, which is how a misspelt name shows. */
    List<String> missingEvents(Experiment experiment) {
        return jdbc.sql(
                        "select distinct event from experiment_metric where experiment_id = ? and not arrived order by 1")
                .param(experiment.id())
                .query(String.class)
                .list();
    }

    private Experiment snapshot(ExperimentEntity stored) {
        return snapshots(List.of(stored)).get(0);
    }

    private List<Experiment> snapshots(List<ExperimentEntity> stored) {
        Map<Long, Release> layers = releases.byId(stored.stream()
                .flatMap(experiment -> experiment.groups.stream())
                .map(ExperimentEntity.Group::releaseId)
                .filter(Objects::nonNull)
                .toList());
        return stored.stream().map(experiment -> experiment.snapshot(layers)).toList();
    }
}
