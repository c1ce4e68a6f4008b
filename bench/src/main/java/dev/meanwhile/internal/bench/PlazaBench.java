package dev.meanwhile.internal.bench;

import java.io.IOException;

/**
 * Full plazas in which everyone walks, beside the C loop. There are twenty, since the 500 frames a second of one cost less
 * than a service's polling does.
 */
public final class PlazaBench {
    private PlazaBench() {}

    public static void main(String[] args) throws IOException {
        RoomLoad load = RoomLoad.plaza(2000);
        RoomLoad.Outcome outcome = load.onPlatform(true);
        Frames ours = outcome.usual();
        Frames floor = load.onFloor(ours.bytesEach());

        var report = new Report();
        report.figure("Plaza: frames a second", Report.median(ours.perSecond()));
        report.figure("Plaza: bytes a frame", ours.bytesEach());
        report.atMost(
                "Plaza: CPU per frame over the C loop's",
                report.compare("Plaza beside the C loop", "us a frame", ours.cpuMicrosEach(), floor.cpuMicrosEach()),
                2);
        report.atMost("Plaza: kinds of error on the C loop", floor.kindsOfError(), 0);
        outcome.judgeSteadiness(report, "Plaza");
        report.exit();
    }
}
