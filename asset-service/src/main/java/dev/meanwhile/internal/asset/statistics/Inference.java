package dev.meanwhile.internal.asset.statistics;

import dev.meanwhile.internal.asset.statistics.Comparison.Estimate;
import dev.meanwhile.internal.asset.statistics.Comparison.Verdict;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.apache.commons.statistics.distribution.TDistribution;

/** Two tests of one difference: the classic one, valid for a single look, and one that is valid at every look. */
public final class Inference {
    private static final double ALPHA = 0.05;

    /** Tunes the sequential test to be at its narrowest near 5,000 players. */
    private static final double RHO_SQUARED = (-2 * Math.log(ALPHA) + Math.log(1 - 2 * Math.log(ALPHA))) / 5000;

    /** From this many players a group, a difference with no spread around it is not luck. */
    private static final int ENOUGH_WITHOUT_SPREAD = 30;

    /** The spread of a group with fewer players who convert, or who do not, is not to be trusted. */
    private static final int FEW = 10;
    /** The pooled test is made for one look. Where the verdict leans on it, it must be this much more certain. */
    private static final int ALLOWANCE_FOR_LOOKS = 10;
    /** Below this part of the means, a difference or a spread is the rounding of their sums. */
    private static final double ROUNDING = 1e-10;

    private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);

    private final Sample control;
    private final Sample variant;
    private final double difference;

    /** The unpooled standard error. */
    private final double error;

    private final boolean shares;

    private Inference(Sample control, Sample variant, boolean shares) {
        this.control = control;
        this.variant = variant;
        this.shares = shares;
        this.difference = variant.mean() - control.mean();
        this.error = Math.sqrt(varianceOfMean(control, shares) + varianceOfMean(variant, shares));
    }

    /** For values that are 0 or 1: the pooled z-test, with an unpooled interval. */
    public static Inference ofShares(Sample control, Sample variant) {
        return new Inference(control, variant, true);
    }

    /** Welch's test. */
    public static Inference ofSums(Sample control, Sample variant) {
        return new Inference(control, variant, false);
    }

    /** The verdict shares α among the variants, as Bonferroni does; the figures are not adjusted. */
    public Comparison comparison(String group, int variants) {
        Estimate classic = Estimate.NONE;
        Estimate sequential = Estimate.NONE;
        long smaller = Math.min(control.size(), variant.size());
        if (smaller >= 2 && !isRounding(error)) {
            classic = shares ? pooledZ() : welch();
            sequential = sequential();
        } else if (smaller >= ENOUGH_WITHOUT_SPREAD && !isRounding(difference)) {
            sequential = Estimate.around(difference, 0, 0);
            classic = shares ? pooledZ() : sequential;
        }
        double alpha = ALPHA / variants;
        boolean decided = sequential.p() != null && sequential.p() < alpha && isMoreThanALackOfSpread(alpha);
        Verdict direction = difference > 0 ? Verdict.HIGHER : Verdict.LOWER;
        return new Comparison(
                group,
                control.size(),
                variant.size(),
                control.size() == 0 ? null : control.mean(),
                variant.size() == 0 ? null : variant.mean(),
                smaller == 0 ? null : difference,
                classic.interval(),
                classic.p(),
                sequential,
                decided ? direction : Verdict.UNDECIDED);
    }

    /**
     * A group in which hardly anyone has converted adds next to nothing to the unpooled error, which then makes luck
     * look certain. So the difference must also stand out against the spread that the groups have in common.
     */
    private boolean isMoreThanALackOfSpread(double alpha) {
        if (!shares
                && hasSpread(control) != hasSpread(variant)
                && (hasSpread(control) ? variant : control).size() < ENOUGH_WITHOUT_SPREAD) {
            return false;
        }
        if (restsOnFew(control) || restsOnFew(variant)) {
            return pooledP() < alpha / ALLOWANCE_FOR_LOOKS;
        }
        return !shares || pooledP() < alpha;
    }

    private boolean restsOnFew(Sample sample) {
        if (shares) {
            return sample.size() * Math.min(sample.mean(), 1 - sample.mean()) < FEW;
        }
        // Where all who pay spend the same, this is their number.
        double squared = sample.mean() * sample.mean();
        return !hasSpread(sample) || sample.size() * squared / (squared + sample.variance()) < FEW;
    }

    private boolean hasSpread(Sample sample) {
        return !isRounding(Math.sqrt(sample.variance()));
    }

    private Estimate pooledZ() {
        return Estimate.around(difference, NORMAL.inverseSurvivalProbability(ALPHA / 2) * error, pooledP());
    }

    private double pooledP() {
        double share = (control.mean() * control.size() + variant.mean() * variant.size()) / players();
        double variance = shares
                ? share * (1 - share)
                : (control.variance() * (control.size() - 1) + variant.variance() * (variant.size() - 1))
                        / (players() - 2);
        double pooledError = Math.sqrt(variance * (1.0 / control.size() + 1.0 / variant.size()));
        return 2 * NORMAL.survivalProbability(Math.abs(difference) / pooledError);
    }

    private Estimate welch() {
        double controlPart = varianceOfMean(control, false) / (error * error);
        double variantPart = 1 - controlPart;
        TDistribution t = TDistribution.of(1
                / (controlPart * controlPart / (control.size() - 1)
                        + variantPart * variantPart / (variant.size() - 1)));
        return Estimate.around(
                difference,
                t.inverseSurvivalProbability(ALPHA / 2) * error,
                2 * t.survivalProbability(Math.abs(difference) / error));
    }

    /** A confidence sequence from a normal mixture. */
    private Estimate sequential() {
        double m = players() * RHO_SQUARED;
        double z = difference / error;
        return Estimate.around(
                difference,
                error * Math.sqrt(2 * (m + 1) / m * Math.log(Math.sqrt(m + 1) / ALPHA)),
                Math.min(1, Math.sqrt(m + 1) * Math.exp(-z * z * m / (2 * (m + 1)))));
    }

    private double players() {
        return (double) control.size() + variant.size();
    }

    private boolean isRounding(double amount) {
        return Math.abs(amount) <= ROUNDING * Math.max(Math.abs(control.mean()), Math.abs(variant.mean()));
    }

    private static double varianceOfMean(Sample sample, boolean shares) {
        return (shares ? sample.mean() * (1 - sample.mean()) : sample.variance()) / sample.size();
    }
}
