package dev.meanwhile.internal.launcher.backup;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.Locale;

/** Counts the rows, and names a table every few seconds. Quick work shows nothing. */
final class Progress {

    private static final Duration INTERVAL = Duration.ofSeconds(3);

    private final PrintWriter err;
    private long shownAt = System.nanoTime();
    private long bytes;
    private long rows;

    Progress(PrintWriter err) {
        this.err = err;
    }

    void moved(String table, int moreBytes) {
        bytes += moreBytes;
        if (System.nanoTime() - shownAt > INTERVAL.toNanos()) {
            shownAt = System.nanoTime();
            err.printf(Locale.ROOT, "%,d MiB so far, at %s%n", bytes >> 20, table);
        }
    }

    void finished(long tableRows) {
        rows += tableRows;
    }

    String total() {
        return String.format(Locale.ROOT, "%,d rows", rows);
    }
}
