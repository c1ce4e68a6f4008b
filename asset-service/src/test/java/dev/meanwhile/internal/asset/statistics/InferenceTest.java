package dev.meanwhile.internal.asset.statistics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.meanwhile.internal.asset.statistics.Comparison.Verdict;
import java.util.SplittableRandom;
import org.apache.commons.statistics.inference.TTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InferenceTest {
    /** Retention on day 7 in the public test of Cookie Cats, by Tactile Entertainment. */
    @Test
    void cookieCats() {
        Comparison result = shares(8502, 44_700, 8279, 45_489, 1);

        assertThat(result.p()).isCloseTo(0.001554, within(5e-7));
        assertThat(result.sequential().p()).isCloseTo(0.0833, within(5e-5));
        assertThat(result.difference()).isCloseTo(-0.008201, within(1e-6));
        assertThat(result.interval().get(0)).isCloseTo(-0.013282, within(1e-6));
        assertThat(result.interval().get(1)).isCloseTo(-0.003121, within(1e-6));
        assertThat(result.sequential().interval().get(1)).isPositive();
        assertThat(result.verdict()).isEqualTo(Verdict.UNDECIDED);
        SampleRatio ratio = SampleRatio.of(new double[] {50, 50}, new long[] {44_700, 45_489});
        assertThat(ratio.p()).isCloseTo(0.00861, within(5e-6));
        assertThat(ratio.alarm()).isFalse();
    }

    @Test
    void identicalGroupsThatAreLookedAtTwentyTimesHaveAWinnerInAtMostFivePercent() {
        int sequentialWinners = 0;
        int classicWinners = 0;
        for (int seed = 0; seed < 1000; seed++) {
            var random = new SplittableRandom(seed);
            long[] converted = new long[2];
            boolean sequential = false;
            boolean classic = false;
            for (int players = 500; players <= 10_000; players += 500) {
                for (int i = 0; i < 1000; i++) {
                    converted[i % 2] += random.nextDouble() < 0.2 ? 1 : 0;
                }
                Comparison look = shares(converted[0], players, converted[1], players, 1);
                sequential |= look.verdict() != Verdict.UNDECIDED;
                classic |= look.p() < 0.05;
            }
            sequentialWinners += sequential ? 1 : 0;
            classicWinners += classic ? 1 : 0;
        }

        System.out.printf(
                "Winners in 1,000 A/A experiments: %d, and %d by the classic p%n", sequentialWinners, classicWinners);
        assertThat(sequentialWinners).isLessThanOrEqualTo(50);
        assertThat(classicWinners).as("the looks do mislead a classic test").isGreaterThan(150);
    }

    @Test
    void unevenGroupsThatRarelyConvertHaveAWinnerInAtMostFivePercent() {
        int byShares = 0;
        int bySums = 0;
        int bySequentialP = 0;
        for (int seed = 0; seed < 1000; seed++) {
            var random = new SplittableRandom(seed);
            long[] converted = new long[2];
            boolean share = false;
            boolean sum = false;
            boolean sequential = false;
            for (int players = 100; players <= 2000; players += 100) {
                for (int i = 0; i < 1000; i++) {
                    converted[i < 900 ? 0 : 1] += random.nextDouble() < 0.01 ? 1 : 0;
                }
                Comparison look = shares(converted[0], 9L * players, converted[1], players, 1);
                share |= look.verdict() != Verdict.UNDECIDED;
                sum |= verdictOfSums(paid(converted[0], 9L * players), paid(converted[1], players))
                        != Verdict.UNDECIDED;
                sequential |= look.sequential().p() != null && look.sequential().p() < 0.05;
            }
            byShares += share ? 1 : 0;
            bySums += sum ? 1 : 0;
            bySequentialP += sequential ? 1 : 0;
        }

        System.out.printf(
                "Winners at 9:1 and 1%%: %d of shares, %d of sums, %d by the sequential p%n",
                byShares, bySums, bySequentialP);
        assertThat(byShares).isLessThanOrEqualTo(50);
        assertThat(bySums).isLessThanOrEqualTo(50);
        assertThat(bySequentialP).as("the sequential p alone is misled").isGreaterThan(100);
    }

    @Test
    void aSmallGroupWithLittleSpreadKeepsItsFiguresButGetsNoVerdict() {
        Comparison result = shares(12, 900, 0, 100, 1);

        assertThat(result.sequential().p()).isCloseTo(0.0386, within(5e-4));
        assertThat(result.p()).isCloseTo(0.245, within(5e-4));
        assertThat(result.verdict()).isEqualTo(Verdict.UNDECIDED);
        assertThat(verdictOfSums(paid(12, 900), paid(0, 100))).isEqualTo(Verdict.UNDECIDED);
        assertThat(verdictOfSums(paid(0, 100), paid(12, 900))).isEqualTo(Verdict.UNDECIDED);
        assertThat(shares(63, 6300, 1, 700, 1).verdict()).isEqualTo(Verdict.UNDECIDED);
        assertThat(verdictOfSums(paid(63, 6300), paid(1, 700))).isEqualTo(Verdict.UNDECIDED);
        assertThat(verdictOfSums(paid(800, 900), paid(0, 2))).isEqualTo(Verdict.UNDECIDED);
    }

    @Test
    void aClearDifferenceFromAGroupWithNoSpreadGetsItsVerdict() {
        assertThat(shares(0, 50, 50, 50, 1).verdict()).isEqualTo(Verdict.HIGHER);
        assertThat(shares(450, 900, 0, 100, 1).verdict()).isEqualTo(Verdict.LOWER);
        assertThat(verdictOfSums(paid(0, 50), new Sample(50, 5, 4))).isEqualTo(Verdict.HIGHER);
        assertThat(verdictOfSums(paid(450, 900), paid(0, 100))).isEqualTo(Verdict.LOWER);
    }

    @Test
    void sumsFollowWelch() {
        Sample control = new Sample(12, 3.5, 4);
        Sample variant = new Sample(7, 9, 50);
        TTest.Result expected = TTest.withDefaults().test(9, 50, 7, 3.5, 4, 12);

        Comparison result = Inference.ofSums(control, variant).comparison("b", 1);

        assertThat(result.p()).isCloseTo(expected.getPValue(), within(1e-12));
        double high = result.interval().get(1);
        assertThat(TTest.withDefaults().withMu(high).test(9, 50, 7, 3.5, 4, 12).getPValue())
                .isCloseTo(0.05, within(1e-9));
    }

    @Test
    void theSequentialIntervalLeavesZeroExactlyWhenItsPFallsBelowAlpha() {
        for (int converted = 1000; converted < 1200; converted++) {
            Comparison.Estimate estimate =
                    shares(1000, 5000, converted, 5000, 1).sequential();
            assertThat(estimate.interval().get(0) > 0).isEqualTo(estimate.p() < 0.05);
        }
    }

    @Test
    void moreVariantsNeedMoreEvidence() {
        assertThat(shares(1000, 5000, 1130, 5000, 1).verdict()).isEqualTo(Verdict.HIGHER);
        assertThat(shares(1130, 5000, 1000, 5000, 1).verdict()).isEqualTo(Verdict.LOWER);
        assertThat(shares(1000, 5000, 1130, 5000, 4).verdict()).isEqualTo(Verdict.UNDECIDED);
    }

    @ParameterizedTest
    @CsvSource({"0,0,0,0", "0,0,3,9", "1,1,3,9", "0,500,0,500", "500,500,500,500", "0,3,3,3"})
    void tooLittleDataGivesNulls(long controlHits, long controlSize, long hits, long size) {
        Comparison result = shares(controlHits, controlSize, hits, size, 1);

        assertThat(result.p()).isNull();
        assertThat(result.sequential()).isEqualTo(new Comparison.Estimate(null, null));
        assertThat(result.verdict()).isEqualTo(Verdict.UNDECIDED);
        assertThat(result.toString()).doesNotContain("NaN", "Infinity");
    }

    @Test
    void withNoSpreadARealDifferenceCountsAndRoundingDoesNot() {
        Sample everyonePaid = new Sample(900, 0.1, 1e-34);

        assertThat(Inference.ofSums(everyonePaid, new Sample(800, 0.2, 0))
                        .comparison("b", 1)
                        .verdict())
                .isEqualTo(Verdict.HIGHER);
        assertThat(Inference.ofSums(everyonePaid, new Sample(800, 0.1 + 1e-15, 0))
                        .comparison("b", 1)
                        .p())
                .isNull();
    }

    @Test
    void theSampleRatioFollowsTheWeights() {
        assertThat(SampleRatio.of(new double[] {9, 1}, new long[] {9000, 1000}).alarm())
                .isFalse();
        assertThat(SampleRatio.of(new double[] {1, 1}, new long[] {5200, 4800}).alarm())
                .isTrue();
        assertThat(SampleRatio.of(new double[] {1, 1}, new long[] {40, 0}).alarm())
                .isTrue();
        assertThat(SampleRatio.of(new double[] {1, 1}, new long[] {0, 0})).isEqualTo(new SampleRatio(null, false));
    }

    private static Comparison shares(long controlHits, long controlSize, long hits, long size, int variants) {
        return Inference.ofShares(share(controlHits, controlSize), share(hits, size))
                .comparison("b", variants);
    }

    private static Verdict verdictOfSums(Sample control, Sample variant) {
        return Inference.ofSums(control, variant).comparison("b", 1).verdict();
    }

    /** Each buyer has paid 5. */
    private static Sample paid(long buyers, long size) {
        double share = (double) buyers / size;
        return new Sample(size, 5 * share, 25 * share * (1 - share) * size / (size - 1));
    }

    private static Sample share(long hits, long size) {
        return new Sample(size, size == 0 ? 0 : (double) hits / size, 0);
    }
}
