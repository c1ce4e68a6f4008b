package dev.meanwhile.internal.bench;

import java.util.Arrays;
import java.util.Locale;

/** Prints each figure beside its target, and ends the program with whether all were met. */
final class Report {
    private boolean missed;

    /** The median of several runs, in milliseconds, after as many to warm up. */
    static double medianMillis(int runs, Runnable work) {
        double[] millis = new double[runs];
        for (int run = -runs; run < runs; run++) {
            long start = System.nanoTime();
            work.run();
            millis[Math.max(0, run)] = (System.nanoTime() - start) / 1e6;
        }
        Arrays.sort(millis);
        return millis[runs / 2];
    }

    static long liveHeapBytes() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }

    void figure(String what, double value) {
        System.out.printf(Locale.ROOT, "%-72s %12.3f%n", what, value);
    }

    void atMost(String what, double value, double target) {
        judge(what, value, "at most " + target, value <= target);
    }

    void atLeast(String what, double value, double target) {
        judge(what, value, "at least " + target, value >= target);
    }

    void exit() {
        System.exit(missed ? 1 : 0);
    }

    private void judge(String what, double value, String target, boolean met) {
        System.out.printf(Locale.ROOT, "%-72s %12.3f  %s: %s%n", what, value, target, met ? "met" : "MISSED");
        missed |= !met;
    }
}
