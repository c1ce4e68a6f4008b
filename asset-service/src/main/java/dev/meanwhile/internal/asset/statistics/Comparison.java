package dev.meanwhile.internal.asset.statistics;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A group against the control. What too little data cannot give is null. */
public record Comparison(
        String group,
        long controlPlayers,
        long players,
        @Nullable Double controlMean,
        @Nullable Double mean,
        @Nullable Double difference,
        @Nullable List<Double> interval,
        @Nullable Double p,
        Estimate sequential,
        Verdict verdict) {

    public record Estimate(
            @Nullable List<Double> interval, @Nullable Double p) {
        static final Estimate NONE = new Estimate(null, null);

        static Estimate around(double difference, double margin, double p) {
            return new Estimate(List.of(difference - margin, difference + margin), p);
        }
    }

    public enum Verdict {
        HIGHER,
        LOWER,
        UNDECIDED
    }
}
