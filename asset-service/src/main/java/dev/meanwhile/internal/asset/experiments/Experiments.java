package dev.meanwhile.internal.asset.experiments;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.asset.Quoted;
import dev.meanwhile.internal.asset.releases.Release;
import dev.meanwhile.internal.asset.releases.Releases;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads experiments, each with its groups and metrics. */
@Component
public class Experiments {
    private record Row(
            long id,
            String key,
            Experiment.Enroll enroll,
            double percent,
            Instant createdAt,
            @Nullable Instant startedAt,
            @Nullable Instant stoppedAt,
            @Nullable Instant endsAt,
            @Nullable String winnerGroup,
            @Nullable String winnerRelease) {

        Experiment.@Nullable Winner winner() {
            return winnerGroup == null ? null : new Experiment.Winner(winnerGroup, requireNonNull(winnerRelease));
        }
    }

    private record GroupRow(
            long experimentId,
            String name,
            double weight,
            @Nullable Long releaseId) {}

    private record MetricRow(
            long experimentId,
            String name,
            String event,
            Metric.Kind kind,
            @Nullable Integer day) {}

    private final JdbcClient jdbc;
    private final Releases releases;

    Experiments(JdbcClient jdbc, Releases releases) {
        this.jdbc = jdbc;
        this.releases = releases;
    }

    /** Throws a 404 if there is none. */
    public Experiment require(String key) {
        return select("key = ? and not discarded", key).stream()
                .findFirst()
                .orElseThrow(() ->
                        Problem.notFound("experiment_not_found", "There is no experiment " + Quoted.of(key) + "."));
    }

    /** Oldest first, which is also the order of their layers. A discarded draft may be among them, as stopped. */
    public List<Experiment> all() {
        return select("true order by id");
    }

    List<Experiment> notStopped() {
        return select("stopped_at is null order by id");
    }

    List<Experiment> newestBefore(long id, int limit) {
        return select("id < ? and not discarded order by id desc limit ?", id, limit);
    }

    /** The events of its metrics that no player has ever sent, which is how a misspelt name shows. */
    List<String> missingEvents(Experiment experiment) {
        return jdbc.sql(
                        "select distinct event from experiment_metric where experiment_id = ? and not arrived order by 1")
                .param(experiment.id())
                .query(String.class)
                .list();
    }

    private List<Experiment> select(String condition, Object... values) {
        var found = new LinkedHashMap<Long, Experiment>();
        for (Row row : jdbc.sql("select * from experiment where " + condition)
                .params(values)
                .query(Row.class)
                .list()) {
            found.put(
                    row.id(),
                    new Experiment(
                            row.id(),
                            row.key(),
                            row.enroll(),
                            row.percent(),
                            new ArrayList<>(),
                            new ArrayList<>(),
                            row.createdAt(),
                            row.startedAt(),
                            row.stoppedAt(),
                            row.endsAt(),
                            row.winner()));
        }
        List<GroupRow> groups = parts("experiment_group", found.keySet(), GroupRow.class);
        Map<Long, Release> layers = releases.byId(groups.stream()
                .map(GroupRow::releaseId)
                .filter(Objects::nonNull)
                .toList());
        for (GroupRow group : groups) {
            requireNonNull(found.get(group.experimentId()))
                    .groups()
                    .add(new Experiment.Group(group.name(), group.weight(), layers.get(group.releaseId())));
        }
        for (MetricRow metric : parts("experiment_metric", found.keySet(), MetricRow.class)) {
            requireNonNull(found.get(metric.experimentId()))
                    .metrics()
                    .add(new Metric(metric.name(), metric.event(), metric.kind(), metric.day()));
        }
        return List.copyOf(found.values());
    }

    private <T> List<T> parts(String table, Set<Long> ids, Class<T> type) {
        return jdbc.sql("select * from " + table + " where experiment_id = any(?) order by number")
                .param(ids.toArray(Long[]::new))
                .query(type)
                .list();
    }
}
