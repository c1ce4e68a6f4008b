package dev.meanwhile.internal.host.simulation;

import java.time.Duration;
import java.util.List;
import java.util.UUID;

/** A player's device, which sends commands until it is stopped and tries again as the SDKs do. */
abstract class Client {
    /** For an answer, or for a socket's next frame. */
    static final Duration PATIENCE = Duration.ofSeconds(3);

    private static final List<Logbook.Kind> KINDS =
            List.of(Logbook.Kind.FREE, Logbook.Kind.FREE, Logbook.Kind.PAID, Logbook.Kind.PAID, Logbook.Kind.REGRETTED);

    final Cluster cluster;
    final UUID playerId;
    /** Whether it calls again at once, as the promise of how soon service is back assumes. */
    boolean eager;

    private boolean playing = true;
    private long servedAt = -1;

    Client(Cluster cluster, UUID playerId) {
        this.cluster = cluster;
        this.playerId = playerId;
    }

    abstract void start();

    void stop() {
        playing = false;
    }

    boolean wasServedSince(long nanos) {
        return servedAt >= nanos;
    }

    History.Command newCommand(UUID world) {
        return cluster.history.newCommand(playerId, world, cluster.dice.oneOf(KINDS));
    }

    void decided(History.Command command, boolean applied) {
        servedAt = cluster.events.nanos();
        eager = false;
        cluster.history.settle(command, applied ? History.Fate.ACKNOWLEDGED : History.Fate.REFUSED);
    }

    void after(Duration delay, Runnable action) {
        cluster.events.after(delay, () -> {
            if (playing) {
                action.run();
            }
        });
    }

    void soon(Runnable action) {
        after(cluster.dice.millis(100, 600), action);
    }

    void afterThinking(Runnable action) {
        if (eager) {
            soon(action);
        } else {
            after(cluster.dice.chance(0.1) ? cluster.dice.millis(3000, 5000) : cluster.dice.millis(0, 1500), action);
        }
    }

    @Override
    public String toString() {
        return getClass().getSimpleName() + " of " + playerId;
    }
}
