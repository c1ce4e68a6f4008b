package dev.meanwhile.internal.bench;

import java.io.IOException;

/** The memory of 5,000 pong players, who are more than one core keeps at 20 ticks a second. */
public final class PongCrowdBench {
    private static final int PLAYERS = 5000;

    private PongCrowdBench() {}

    public static void main(String[] args) throws IOException {
        RoomLoad.Outcome outcome =
                RoomLoad.pong(PLAYERS).withoutPriorityForBots().onPlatform(true);

        var report = new Report();
        report.atMost("5,000 players: live heap, MB", outcome.liveHeapMegabytes(), 100);
        report.figure("5,000 players: resident, MB", outcome.residentMegabytes());
        report.figure(
                "5,000 players: frames a second to each",
                Report.median(outcome.usual().perSecond()) / PLAYERS);
        outcome.judgeSteadiness(report, "5,000 players");
        report.exit();
    }
}
