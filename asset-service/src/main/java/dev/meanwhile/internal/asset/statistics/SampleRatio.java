package dev.meanwhile.internal.asset.statistics;

import java.util.stream.LongStream;
import org.apache.commons.statistics.inference.ChiSquareTest;
import org.jspecify.annotations.Nullable;

/** Whether the groups' sizes fit their weights. If they do not, something other than chance has sorted the players. */
public record SampleRatio(@Nullable Double p, boolean alarm) {
    private static final double ALARM_BELOW = 0.001;

    public static SampleRatio of(double[] weights, long[] sizes) {
        if (LongStream.of(sizes).sum() == 0) {
            return new SampleRatio(null, false);
        }
        double p = ChiSquareTest.withDefaults().test(weights, sizes).getPValue();
        return new SampleRatio(p, p < ALARM_BELOW);
    }
}
