package dev.meanwhile.internal.launcher.assets;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;

/** On a terminal, a bar that redraws itself. In a log, a line every few seconds. Quick work shows nothing. */
final class ProgressBar implements AutoCloseable {
    private static final int WIDTH = 30;

    @SuppressWarnings("SystemConsoleNull") // Wrong only on Java 22 to 24, where a log then gets the redrawn bar.
    private final boolean terminal = System.console() != null;

    private final long intervalNanos = Duration.ofMillis(terminal ? 100 : 5_000).toNanos();
    private final PrintWriter err;
    private final String label;
    private long drawnAt = System.nanoTime();
    private boolean drawn;

    ProgressBar(PrintWriter err, String label) {
        this.err = err;
        this.label = label;
    }

    static String bytes(long count) {
        if (count < 1024) {
            return count + " B";
        }
        int unit = (63 - Long.numberOfLeadingZeros(count)) / 10;
        return String.format(Locale.ROOT, "%.1f %siB", count / Math.pow(1024, unit), "KMGTPE".charAt(unit - 1));
    }

    synchronized void show(long done, long total) {
        boolean finishing = drawn && done == total;
        if (!finishing && System.nanoTime() - drawnAt < intervalNanos) {
            return;
        }
        drawn = true;
        drawnAt = System.nanoTime();
        int filled = (int) Math.min(WIDTH, WIDTH * done / Math.max(total, 1));
        String bar = "#".repeat(filled) + "-".repeat(WIDTH - filled);
        err.printf(terminal ? "\r%s [%s] %s of %s   " : "%s [%s] %s of %s%n", label, bar, bytes(done), bytes(total));
        err.flush();
    }

    @Override
    public synchronized void close() {
        if (drawn && terminal) {
            err.println();
        }
    }
}
