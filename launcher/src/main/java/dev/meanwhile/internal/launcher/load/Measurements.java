package dev.meanwhile.internal.launcher.load;

import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.DoubleUnaryOperator;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.Recorder;

/** What all bots see. Latencies count from when an action was due, so a stall is not hidden by the calls it held back. */
final class Measurements {
    record Percentiles(long count, double p50, double p90, double p99, double p999, double max) {
        static Percentiles of(Histogram micros) {
            DoubleUnaryOperator millis = percentile -> micros.getValueAtPercentile(percentile) / 1000.0;
            return new Percentiles(
                    micros.getTotalCount(),
                    millis.applyAsDouble(50),
                    millis.applyAsDouble(90),
                    millis.applyAsDouble(99),
                    millis.applyAsDouble(99.9),
                    millis.applyAsDouble(100));
        }
    }

    /** Times are in milliseconds. A refusal is the game's own "no", and an error is anything else that went wrong. */
    record Result(
            double seconds,
            long sent,
            long frames,
            long frameBytes,
            Percentiles answers,
            Percentiles frameGaps,
            Percentiles sendDelays,
            Map<String, Long> refusals,
            Map<String, Long> errors,
            boolean generatorWasTheLimit) {}

    private static final double TOLERATED_SEND_DELAY_MILLIS = 20;

    private final Recorder answers = new Recorder(3);
    private final Recorder frameGaps = new Recorder(3);
    private final Recorder sendDelays = new Recorder(3);
    private final LongAdder frames = new LongAdder();
    private final LongAdder frameBytes = new LongAdder();
    private final Map<String, Long> refusals = new ConcurrentSkipListMap<>();
    private final Map<String, Long> errors = new ConcurrentSkipListMap<>();
    private long since = System.nanoTime();

    void sent(long dueNanos) {
        record(sendDelays, dueNanos);
    }

    void answered(long dueNanos) {
        record(answers, dueNanos);
    }

    void frame(int bytes) {
        frames.increment();
        frameBytes.add(bytes);
    }

    void frameGap(long previousNanos) {
        record(frameGaps, previousNanos);
    }

    void refused(String code) {
        refusals.merge(code, 1L, Long::sum);
    }

    void failed(String cause) {
        errors.merge(cause, 1L, Long::sum);
    }

    /** All since the last call. */
    Result take() {
        long now = System.nanoTime();
        Percentiles delays = Percentiles.of(sendDelays.getIntervalHistogram());
        var result = new Result(
                (now - since) / 1e9,
                delays.count(),
                frames.sumThenReset(),
                frameBytes.sumThenReset(),
                Percentiles.of(answers.getIntervalHistogram()),
                Percentiles.of(frameGaps.getIntervalHistogram()),
                delays,
                new TreeMap<>(refusals),
                new TreeMap<>(errors),
                delays.p99() > TOLERATED_SEND_DELAY_MILLIS);
        refusals.clear();
        errors.clear();
        since = now;
        return result;
    }

    private static void record(Recorder recorder, long sinceNanos) {
        recorder.recordValue(Math.max(0, System.nanoTime() - sinceNanos) / 1000);
    }
}
