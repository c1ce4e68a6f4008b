package dev.meanwhile.internal.asset.experiments;

import dev.meanwhile.internal.asset.statistics.Comparison;
import dev.meanwhile.internal.asset.statistics.SampleRatio;
import java.time.Instant;
import java.util.List;

record ExperimentResults(
        Experiment.State state, Instant asOf, List<Size> groups, SampleRatio sampleRatio, List<Outcome> metrics) {
    record Size(String name, long players) {}

    record Outcome(String name, Metric.Kind kind, List<Comparison> comparisons) {}
}
