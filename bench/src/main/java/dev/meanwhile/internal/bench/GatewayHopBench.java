package dev.meanwhile.internal.bench;

import java.io.IOException;

/** What the gateway adds to a room's socket. The players are few enough for both services to share a core. */
public final class GatewayHopBench {
    private GatewayHopBench() {}

    public static void main(String[] args) throws IOException {
        RoomLoad.Outcome outcome = RoomLoad.pong(500).onPlatform(false);
        Frames frames = outcome.usual();

        var report = new Report();
        report.compare(
                "The gateway's hop beside realtime-service",
                "us a frame",
                frames.cpuMicrosEach(Deployment.GATEWAY),
                frames.cpuMicrosEach(Deployment.REALTIME));
        report.figure("Pong through the gateway: p99 gap between frames, ms", Report.median(frames.gapP99()));
        outcome.judgeSteadiness(report, "Pong through the gateway");
        report.exit();
    }
}
