package dev.meanwhile.internal.asset.experiments;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.asset.statistics.Comparison;
import dev.meanwhile.internal.asset.statistics.Inference;
import dev.meanwhile.internal.asset.statistics.Sample;
import dev.meanwhile.internal.asset.statistics.SampleRatio;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Compares each group with the control: afresh while the experiment runs, and once and for all when it has stopped. */
@Component
class ExperimentAnalysis {
    private static final int FROZEN_FORMAT = 1;

    private final JdbcClient jdbc;
    private final MetricValues rows;

    ExperimentAnalysis(JdbcClient jdbc, MetricValues rows) {
        this.jdbc = jdbc;
        this.rows = rows;
    }

    ExperimentResults results(Experiment experiment) {
        return experiment.state() == Experiment.State.STOPPED ? freeze(experiment) : compute(experiment);
    }

    /** Not part of the stop's transaction, which would hold the timeline for as long as this takes. */
    ExperimentResults freeze(Experiment stopped) {
        return frozen(stopped).orElseGet(() -> {
            jdbc.sql("insert into frozen_results values (?, ?, ?) on conflict do nothing")
                    .params(stopped.id(), FROZEN_FORMAT, Json.STRICT.writeValueAsBytes(compute(stopped)))
                    .update();
            return frozen(stopped).orElseThrow();
        });
    }

    private Optional<ExperimentResults> frozen(Experiment experiment) {
        return jdbc.sql("select body from frozen_results where experiment_id = ? and format = ?")
                .params(experiment.id(), FROZEN_FORMAT)
                .query((row, number) -> Json.parse(row.getBytes(1), ExperimentResults.class))
                .optional();
    }

    private ExperimentResults compute(Experiment experiment) {
        Instant asOf = rows.asOf(experiment);
        List<Experiment.Group> groups = experiment.groups();
        List<MetricValues.GroupSummary> summaries = rows.summaries(experiment, asOf);
        List<ExperimentResults.Size> sizes = IntStream.range(0, groups.size())
                .mapToObj(i -> new ExperimentResults.Size(
                        groups.get(i).name(), summaries.get(i).players()))
                .toList();
        SampleRatio ratio = SampleRatio.of(
                groups.stream().mapToDouble(Experiment.Group::weight).toArray(),
                sizes.stream().mapToLong(ExperimentResults.Size::players).toArray());
        List<ExperimentResults.Outcome> outcomes = IntStream.range(
                        0, experiment.metrics().size())
                .mapToObj(number -> outcome(experiment, number, summaries))
                .toList();
        return new ExperimentResults(experiment.state(), asOf, sizes, ratio, outcomes);
    }

    private static ExperimentResults.Outcome outcome(
            Experiment experiment, int number, List<MetricValues.GroupSummary> summaries) {
        Metric metric = experiment.metrics().get(number);
        Sample control = summaries.get(0).samples().get(number);
        int variants = summaries.size() - 1;
        var comparisons = new ArrayList<Comparison>();
        for (int i = 1; i <= variants; i++) {
            String group = experiment.groups().get(i).name();
            Sample variant = summaries.get(i).samples().get(number);
            comparisons.add(
                    metric.kind() == Metric.Kind.SUM
                            ? Inference.ofSums(control, variant).comparison(group, variants)
                            : Inference.ofShares(control, variant).comparison(group, variants));
        }
        return new ExperimentResults.Outcome(metric.name(), metric.kind(), comparisons);
    }
}
