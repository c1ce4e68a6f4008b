package dev.meanwhile.e2e.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.e2e.Platform;
import dev.meanwhile.sdk.MeanwhileException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Optional;
import java.util.Random;

/** Replaces every process in turn with one that has another release of the game, each in the middle of a match. */
final class Rollout {
    private final Cluster cluster;
    private final Writers writers;
    private final Player player;
    private final Findings findings;

    /** @param player one with no habits, whose city therefore gets unloaded */
    Rollout(Cluster cluster, Writers writers, Player player, Findings findings) {
        this.cluster = cluster;
        this.writers = writers;
        this.player = player;
        this.findings = findings;
    }

    void to(Yard release, Random random) throws IOException {
        Path jar = release.jar(cluster.folder);
        var pairs = new ArrayList<>(cluster.pairs());
        Collections.shuffle(pairs, random);
        for (Balancer pair : pairs) {
            Node first = pair.nodes.get(random.nextInt(2));
            replace(pair, first, jar);
            if (pair.equals(cluster.of(Part.CITY))) {
                buildOnNewCodeThenOld(pair, first, release);
            }
            replace(pair, pair.other(first), jar);
        }
    }

    private void replace(Balancer pair, Node node, Path jar) throws IOException {
        boolean runsMatch = pair.equals(cluster.of(Part.REALTIME));
        pair.steerTo(node);
        Player.Match match = player.beginMatch();
        // A connection that was being made just then may still lead to the other replica.
        for (int tries = 0;
                runsMatch && tries < 5 && !writers.lastToClaim(match.id()).equals(node);
                tries++) {
            Findings.say("The match is not on %s, and begins again", node);
            match.leave();
            pair.steerTo(node);
            match = player.beginMatch();
        }
        assertThat(writers.lastToClaim(match.id()).equals(node))
                .as("the match is on %s", node)
                .isEqualTo(runsMatch);
        try {
            match.play(2);
            pair.withdraw(node);
            Findings.say("Stopping %s", node);
            node.signal("TERM");
            if (runsMatch) {
                await().atMost(Platform.PATIENCE).until(() -> !node.isAlive() || isDraining());
                // As when a gateway is replaced at the same time.
                cluster.of(Part.GATEWAY).cutAll();
            }
            match.play(10);
            match.finish(findings);
        } catch (MeanwhileException e) {
            findings.add("a match was cut short by the stop of %s: %s", node, e.getMessage());
        }
        node.awaitExit();
        node.install(jar);
        node.launch();
        cluster.awaitHealthy();
        pair.useBoth();
    }

    /** The old replica is asked for a city that nobody owns, in a format that it may be unable to read. */
    private void buildOnNewCodeThenOld(Balancer pair, Node upgraded, Yard release) {
        try {
            awaitUnloaded();
            pair.steerTo(upgraded);
            player.build();
            assertThat(awaitUnloaded()).isEqualTo(release.stateVersion);
            pair.steerTo(pair.other(upgraded));
            player.build();
        } catch (MeanwhileException e) {
            findings.add("locked out while two releases ran: %s", e.getMessage());
        }
    }

    /** Gives the version of the stored state. */
    private int awaitUnloaded() {
        return await().atMost(Platform.PATIENCE)
                .until(
                        () -> cluster.database
                                .jdbc()
                                .sql("select state_version from city.world where id = ?::uuid and owner is null")
                                .param(player.cityId)
                                .query(Integer.class)
                                .optional(),
                        Optional::isPresent)
                .orElseThrow();
    }

    private boolean isDraining() {
        return cluster.database
                .jdbc()
                .sql("select exists (select from realtime.replica where draining)")
                .query(Boolean.class)
                .single();
    }
}
