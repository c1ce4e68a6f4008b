package dev.meanwhile.internal.bench;

import java.io.IOException;

/** 2,000 pong players on one core, beside a C loop that sends as many frames of the same size. */
public final class PongBench {
    private PongBench() {}

    public static void main(String[] args) throws IOException {
        // Gaps are wider in a replica's first two minutes.
        RoomLoad load = RoomLoad.pong(2000).warmedFor(150);
        RoomLoad.Outcome outcome = load.onPlatform(true);
        Frames ours = outcome.usual();
        Frames floor = load.onFloor(ours.bytesEach());

        var report = new Report();
        report.figure("Pong: frames a second", Report.median(ours.perSecond()));
        report.figure("Pong: bytes a frame", ours.bytesEach());
        report.figure("Pong: live heap, MB", outcome.liveHeapMegabytes());
        report.atMost(
                "Pong: CPU per frame over the C loop's",
                report.compare("Pong beside the C loop", "us a frame", ours.cpuMicrosEach(), floor.cpuMicrosEach()),
                1.8);
        report.compare("Pong beside the C loop", "p99 gap in ms", ours.gapP99(), floor.gapP99());
        report.atMost("Pong: p99 gap between frames, ms", Report.median(ours.gapP99()), 60);
        report.atMost("Pong: kinds of error on the C loop", floor.kindsOfError(), 0);
        outcome.judgeSteadiness(report, "Pong");
        report.exit();
    }
}
