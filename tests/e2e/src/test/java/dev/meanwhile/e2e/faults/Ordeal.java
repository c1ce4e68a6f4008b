package dev.meanwhile.e2e.faults;

import dev.meanwhile.e2e.BadNetwork;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Strikes a cluster while a crowd plays on it. Each fault lasts until everyone is served again without what it struck. */
final class Ordeal implements AutoCloseable {
    interface Fault {
        void strike() throws IOException;
    }

    final Random random;

    private final Findings findings = new Findings();
    private final Cluster cluster;
    private final Duration backWithin;
    private final Writers writers;
    private final Rollout rollout;
    private final Crowd crowd;

    Ordeal(Cluster cluster, Duration backWithin) {
        long seed = Long.getLong("faults.seed", System.currentTimeMillis());
        Findings.say("Repeat this plan with -Dfaults.seed=%d. The logs are in %s", seed, cluster.folder);
        random = new Random(seed);
        this.cluster = cluster;
        this.backWithin = backWithin;
        writers = new Writers(cluster);
        crowd = new Crowd(cluster, random.nextLong(), findings);
        rollout = new Rollout(cluster, writers, crowd.add("occasional"), findings);
        crowd.awaitProgress();
    }

    Fault kill(Part part) {
        return () -> {
            Node victim = victim(part);
            measure("Killing " + victim, () -> {
                victim.close();
                crowd.awaitProgress();
                victim.launch();
            });
        };
    }

    Fault freeze(Part part) {
        return () -> {
            Node victim = victim(part);
            measure("Freezing " + victim, () -> {
                victim.signal("STOP");
                outlastTheLease();
                victim.signal("CONT");
            });
        };
    }

    Fault cutOff(Part part) {
        return () -> {
            Node victim = victim(part);
            BadNetwork link = cluster.database.link(victim, part);
            measure("Cutting " + part + " in " + victim + " off from PostgreSQL", () -> {
                link.partition();
                outlastTheLease();
                link.heal();
            });
        };
    }

    Fault restartPostgres() {
        return () -> measure("Restarting PostgreSQL", () -> {
            cluster.database.crash();
            pause(random.nextInt(500, 3000));
            cluster.database.start();
        });
    }

    void strikeInAnyOrder(List<Fault> faults) throws IOException {
        var plan = new ArrayList<>(faults);
        Collections.shuffle(plan, random);
        for (Fault fault : plan) {
            fault.strike();
        }
    }

    void rollTo(Yard release) throws IOException {
        crowd.expectCalm(true);
        measure("Rolling to " + release, () -> rollout.to(release, random));
        crowd.expectCalm(false);
    }

    /** Ends the play, and gives every promise that was broken. */
    List<String> findings() throws IOException {
        crowd.stopAndCheck();
        writers.check(findings);
        for (Node node : cluster.nodes()) {
            // The 500 that goes with it may have been for a caller who had gone.
            if (Files.readString(node.log()).contains("Unexpected failure")) {
                findings.add("an unexpected failure in %s", node.log());
            }
        }
        return findings.all();
    }

    /** The replica that has something to lose: an eager player's world, or else every connection. */
    private Node victim(Part part) {
        if (Part.WITH_WORLDS.contains(part)) {
            Player player = crowd.eager.get(random.nextInt(crowd.eager.size()));
            return writers.lastToClaim(part == Part.CITY ? player.cityId : player.auctionId);
        }
        Balancer pair = cluster.of(part);
        Node victim = pair.nodes.get(random.nextInt(2));
        pair.steerTo(victim);
        crowd.awaitProgress();
        pair.useBoth();
        return victim;
    }

    private void measure(String what, Fault fault) throws IOException {
        pause(random.nextInt(1500));
        Findings.say("%s", what);
        crowd.takeLongestWait();
        fault.strike();
        cluster.awaitHealthy();
        crowd.awaitProgress();
        Map.Entry<String, Duration> longest = crowd.takeLongestWait();
        String wait = "%s waited %.1f s"
                .formatted(longest.getKey(), longest.getValue().toMillis() / 1000.0);
        Findings.say("  At worst, %s", wait);
        if (longest.getValue().compareTo(backWithin) > 0) {
            findings.add("service came back late: %s. %s", what, wait);
        }
    }

    private void outlastTheLease() {
        pause(cluster.lease.toMillis() * 6 / 5);
        crowd.awaitProgress();
    }

    private static void pause(long millis) {
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(millis));
    }

    @Override
    public void close() {
        crowd.close();
    }
}
