package dev.meanwhile.internal.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleSupplier;
import tools.jackson.databind.json.JsonMapper;

/** Prints each figure beside its target, and ends the program with whether all were met. */
final class Report {
    record Comparison(String what, String unit, double[] ours, double[] baseline) {}

    static final Path RESULTS = Programs.CHECKOUT.resolve("bench/target/results");

    private final String benchmark = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE)
            .getCallerClass()
            .getSimpleName();
    private final List<Comparison> comparisons = new ArrayList<>();
    private final StringBuilder printed = new StringBuilder();
    private boolean missed;

    static double median(double... rounds) {
        return Arrays.stream(rounds).sorted().toArray()[rounds.length / 2];
    }

    /** The median of several runs, in milliseconds, after as many to warm up. */
    static double medianMillis(int runs, Runnable work) {
        double[] millis = new double[runs];
        for (int run = -runs; run < runs; run++) {
            long start = System.nanoTime();
            work.run();
            millis[Math.max(0, run)] = (System.nanoTime() - start) / 1e6;
        }
        return median(millis);
    }

    /** The least of each, from alternating rounds, so that a busy moment of the machine falls on all. */
    static double[] leastOfEach(DoubleSupplier... costs) {
        double[] least = new double[costs.length];
        Arrays.fill(least, Double.MAX_VALUE);
        for (int round = 0; round < Rounds.COUNT; round++) {
            Arrays.setAll(least, each -> Math.min(least[each], costs[each].getAsDouble()));
        }
        return least;
    }

    static long liveHeapBytes() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    void figure(String what, double value) {
        print(what, value, "");
    }

    /** Prints both medians, keeps every round for the plot, and gives ours over the baseline's. */
    double compare(String what, String unit, double[] ours, double[] baseline) {
        comparisons.add(new Comparison(what, unit, ours, baseline));
        print(what + ", " + unit, median(ours), String.format(Locale.ROOT, "  baseline %.3f", median(baseline)));
        return median(ours) / median(baseline);
    }

    /** Judges how much longer the same work takes on more data. */
    void growth(String what, int runs, Runnable small, Runnable large, double target) {
        double[] millis = leastOfEach(() -> medianMillis(runs, small), () -> medianMillis(runs, large));
        figure(what + ": ms for the smaller", millis[0]);
        figure(what + ": ms for the larger", millis[1]);
        atMost(what, millis[1] / millis[0], target);
    }

    void atMost(String what, double value, double target) {
        judge(what, value, "at most " + target, value <= target);
    }

    void atLeast(String what, double value, double target) {
        judge(what, value, "at least " + target, value >= target);
    }

    void exit() {
        try {
            Files.createDirectories(RESULTS);
            Files.writeString(RESULTS.resolve(benchmark + ".txt"), printed);
            JsonMapper.shared().writeValue(RESULTS.resolve(benchmark + ".json"), comparisons);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        System.exit(missed ? 1 : 0);
    }

    private void judge(String what, double value, String target, boolean met) {
        print(what, value, "  " + target + ": " + (met ? "met" : "MISSED"));
        missed |= !met;
    }

    private void print(String what, double value, String remark) {
        String line = String.format(Locale.ROOT, "%-72s %12.3f%s%n", what, value, remark);
        System.out.print(line);
        printed.append(line);
    }
}
