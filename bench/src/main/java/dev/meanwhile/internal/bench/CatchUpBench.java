package dev.meanwhile.internal.bench;

import dev.meanwhile.engine.internal.world.Storage;
import dev.meanwhile.engine.internal.world.Time;
import dev.meanwhile.engine.internal.world.Timeline;
import dev.meanwhile.engine.internal.world.World;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Iterator;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What an absence costs for a town of 200 buildings, once it is loaded. */
public final class CatchUpBench {
    private static final long ABSENCE = 15_120;
    private static final long WEEK = Duration.ofDays(7).toSeconds();
    private static final long CENTURY = Duration.ofDays(36_525).toSeconds();
    private static final int RUNS = 9;
    private static final int TOWNS_IN_A_RUN = 200;

    private final byte[] stored = BigTown.stored("mayor", Instant.parse("2030-01-01T00:00:00Z"));
    private final Timeline timeline = BigTown.timeline();

    private CatchUpBench() {}

    public static void main(String[] args) {
        var bench = new CatchUpBench();
        bench.requireSameEnd();
        double[] micros = Report.leastOfEach(
                () -> bench.microsEach(2, town -> tick(town, ABSENCE)),
                () -> bench.microsEach(TOWNS_IN_A_RUN, town -> jump(town, ABSENCE)),
                () -> bench.microsEach(TOWNS_IN_A_RUN, town -> jump(town, WEEK)),
                () -> bench.microsEach(TOWNS_IN_A_RUN, town -> jump(town, CENTURY)));
        double ticking = micros[0];
        double jumping = micros[1];
        double week = micros[2];
        double century = micros[3];

        var report = new Report();
        report.figure("15,120 s, ticking each second (us)", ticking);
        report.figure("15,120 s, catching up (us)", jumping);
        report.atLeast("ticking / catching up", ticking / jumping, 200);
        report.figure("a week (us)", week);
        report.figure("a century (us)", century);
        report.atMost("century / week", century / week, 2);
        report.exit();
    }

    private void requireSameEnd() {
        World ticked = BigTown.load(stored, timeline);
        World jumped = BigTown.load(stored, timeline);
        tick(ticked, ABSENCE);
        jump(jumped, ABSENCE);
        if (!Arrays.equals(Storage.save(ticked), Storage.save(jumped))) {
            throw new IllegalStateException("Ticking and catching up gave different towns");
        }
    }

    private double microsEach(int townsInARun, Consumer<World> work) {
        Iterator<World> towns = Stream.generate(() -> BigTown.load(stored, timeline))
                .limit(2L * RUNS * townsInARun)
                .toList()
                .iterator();
        double millis = Report.medianMillis(RUNS, () -> {
            for (int town = 0; town < townsInARun; town++) {
                work.accept(towns.next());
            }
        });
        return millis * 1000 / townsInARun;
    }

    private static void tick(World town, long seconds) {
        for (long second = 0; second < seconds; second++) {
            jump(town, 1);
        }
    }

    private static void jump(World town, long seconds) {
        Time.advance(town, town.tick() + seconds, Long.MAX_VALUE);
    }
}
