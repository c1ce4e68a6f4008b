package dev.meanwhile.internal.bench;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * How long an owner waits for a town of 200 buildings that is not loaded, by REST and on a durable database. Each town is
 * opened once, one at a time, and the kinds take turns, so that a busy moment of the machine falls on all.
 */
public final class OpenCityBench {
    private static final int WARM_UP = 2000;
    private static final int IN_A_ROUND = 300;
    private static final int OF_A_KIND = WARM_UP + Rounds.COUNT * IN_A_ROUND;
    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final Duration MONTH = Duration.ofDays(30);

    /** Towns that were all left at one time. */
    private static final class Absence {
        private final double[] millis = new double[Rounds.COUNT];
        private final Clients owners;

        Absence(Towns towns, Duration ago) {
            Iterator<ByteBuffer> calls = towns.store(OF_A_KIND, ago, ago).stream()
                    .map(town -> HttpLine.call("GET /v1/city", towns.tokenOf(town), "", new byte[0]))
                    .toList()
                    .iterator();
            owners = HttpLine.clients(towns.port(), List.of(calls), Iterator::next);
        }

        double millisToOpenOne() {
            long start = System.nanoTime();
            owners.callWhile(() -> false);
            return (System.nanoTime() - start) / 1e6;
        }
    }

    private OpenCityBench() {}

    public static void main(String[] args) throws IOException {
        var report = new Report();
        try (var database = new DurableDatabase();
                var few = new Towns(database.create("few"), "meanwhile.worlds.unload-after=1h");
                var many = new Towns(database.create("many"), "meanwhile.worlds.unload-after=1h")) {
            many.store(19 * OF_A_KIND, MINUTE, MONTH);
            var tenfold = new Absence(many, MONTH);
            var month = new Absence(few, MONTH);
            var minute = new Absence(few, MINUTE);
            List<Absence> all = List.of(minute, month, tenfold);
            Stream.of(few, many).forEach(Towns::analyze);
            database.settle();
            open(all, WARM_UP, 0);

            Duration serviceBefore = Rounds.serviceCpu();
            Map<Long, Duration> databaseBefore = database.cpu();
            for (int round = 0; round < Rounds.COUNT; round++) {
                open(all, IN_A_ROUND, round);
            }
            double opened = (double) Rounds.COUNT * IN_A_ROUND * all.size();
            report.figure(
                    "Opening a city: the service's CPU, stand-in neighbours included (us)",
                    Rounds.serviceCpu().minus(serviceBefore).toNanos() / 1e3 / opened);
            report.figure(
                    "Opening a city: PostgreSQL's CPU (us)",
                    database.cpuSince(databaseBefore).toNanos() / 1e3 / opened);
            report.atMost(
                    "Opening a city after a month over after a minute",
                    report.compare("Opening a city after a month", "ms", month.millis, minute.millis),
                    1.2);
            report.atMost(
                    "Opening a city at ten times the data: cost",
                    report.compare("Opening a city at ten times the data", "ms", tenfold.millis, month.millis),
                    1.3);
        }
        report.exit();
    }

    private static void open(List<Absence> kinds, int count, int round) {
        double[][] millis = new double[kinds.size()][count];
        for (int town = 0; town < count; town++) {
            for (int turn = 0; turn < kinds.size(); turn++) {
                int kind = (town + turn) % kinds.size();
                millis[kind][town] = kinds.get(kind).millisToOpenOne();
            }
        }
        for (int kind = 0; kind < kinds.size(); kind++) {
            kinds.get(kind).millis[round] = Report.median(millis[kind]);
        }
    }
}
