package dev.meanwhile.internal.bench;

import java.io.IOException;

/** 2,000 pong players on one core, beside a C loop that sends as many frames of the same size. */
public final class PongBench {
    private static final int PLAYERS = 2000;
    private static final int TICK_MILLIS = 50;
    private static final int SECONDS = 30;

    private PongBench() {}

    public static void main(String[] args) throws IOException {
        PinnedServer.Run ours;
        try (var platform = PinnedServer.platform(true)) {
            ours = platform.drive("pong", PLAYERS, 60, SECONDS);
        }
        PinnedServer.Run floor;
        try (var loop = PinnedServer.floor(TICK_MILLIS, ours.frameBytes())) {
            floor = loop.drive("pong", PLAYERS, 10, SECONDS);
        }
        var report = new Report();
        report.figure("Frames a second", ours.framesPerSecond());
        report.figure("Bytes a frame", ours.frameBytes());
        report.figure("Share of the server's core", ours.coresUsed());
        report.figure("CPU per frame, microseconds", ours.cpuMicrosPerFrame());
        report.figure("The C loop's CPU per frame, microseconds", floor.cpuMicrosPerFrame());
        report.figure("The C loop's p99 gap between frames, ms", floor.gapP99());
        report.atMost("p99 gap between frames, ms", ours.gapP99(), 60);
        report.atMost("CPU per frame over the C loop's", ours.cpuMicrosPerFrame() / floor.cpuMicrosPerFrame(), 1.8);
        report.atMost(
                "Kinds of error that the bots saw", ours.load().get("errors").size(), 0);
        report.exit();
    }
}
