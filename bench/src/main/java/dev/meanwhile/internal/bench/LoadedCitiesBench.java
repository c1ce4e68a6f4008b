package dev.meanwhile.internal.bench;

import dev.meanwhile.internal.host.ownership.ReplicaLease;
import dev.meanwhile.internal.host.routing.WorldRouter;
import dev.meanwhile.internal.host.world.Input;
import dev.meanwhile.internal.testing.Concurrently;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** What 100,000 loaded towns of 200 buildings cost while nobody acts. Each owner has a full list of refusals. */
public final class LoadedCitiesBench {
    private static final int CITIES = Integer.getInteger("cities", 100_000);
    private static final int WARM_UP_CITIES = 200;
    private static final int IDLE_SECONDS = 60;
    private static final int CALLERS = 8;

    private LoadedCitiesBench() {}

    public static void main(String[] args) throws InterruptedException {
        var report = new Report();
        try (var towns = new Towns("meanwhile.worlds.unload-after=3650d", "meanwhile.worlds.max=" + 2 * CITIES)) {
            measure(towns, report);
        }
        report.exit();
    }

    private static void measure(Towns towns, Report report) throws InterruptedException {
        load(towns, WARM_UP_CITIES);
        long before = Report.liveHeapBytes();
        report.figure("CPU to load a city, stand-in neighbours included (us)", load(towns, CITIES));
        double bytesEach = (double) (Report.liveHeapBytes() - before) / CITIES;

        Duration cpuBefore = cpu();
        for (int second = 0; second < IDLE_SECONDS; second++) {
            towns.service.clock().advance(Duration.ofSeconds(1));
            TimeUnit.SECONDS.sleep(1);
        }
        double percent = cpu().minus(cpuBefore).toMillis() / (IDLE_SECONDS * 10.0);

        report.atLeast(
                "Cities loaded",
                towns.service.bean(ReplicaLease.class).totalLoad().worlds(),
                CITIES);
        report.atMost("Heap per loaded city, KB", bytesEach / 1000, 12);
        report.atMost("Percent of a core while nobody acts, stand-in neighbours included", percent, 5);
    }

    /**
     * Their last commands are spread over the past day, as their players' would be, and so are their next events.
     * Returns the microseconds of CPU for each.
     */
    private static double load(Towns towns, int count) {
        List<Towns.Town> stored = towns.store(count, Duration.ZERO, Duration.ofDays(1));
        WorldRouter worlds = towns.service.bean(WorldRouter.class);
        Duration before = cpu();
        Concurrently.run(CALLERS, caller -> {
            for (int i = caller; i < count; i += CALLERS) {
                worlds.ask(stored.get(i).id(), new Input.Leave("nobody"));
            }
            return caller;
        });
        return cpu().minus(before).toNanos() / 1e3 / count;
    }

    private static Duration cpu() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
