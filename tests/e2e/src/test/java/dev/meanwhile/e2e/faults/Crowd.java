package dev.meanwhile.e2e.faults;

import static org.awaitility.Awaitility.await;

import dev.meanwhile.e2e.Platform;
import dev.meanwhile.sdk.Meanwhile;
import dev.meanwhile.sdk.MeanwhileException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.awaitility.core.ConditionTimeoutException;

/**
 * The players. A patient one has the SDK's defaults. An eager one has its retries off and soon calls again, so that
 * its waits are the platform's, with no backing off in them.
 */
final class Crowd implements AutoCloseable {
    private static final int OF_EACH_KIND = 2;
    /** Longer than a refund is held back after a crash. */
    private static final Duration TO_SETTLE = Duration.ofSeconds(60);

    final List<Player> eager = new ArrayList<>();

    private final List<Player> everyone = new ArrayList<>();
    private final List<Habit> habits = new ArrayList<>();
    private final List<Habit> eagerHabits = new ArrayList<>();
    private final Cluster cluster;
    private final Random random;
    private final Findings findings;
    private volatile boolean calm;

    Crowd(Cluster cluster, long seed, Findings findings) {
        this.cluster = cluster;
        this.findings = findings;
        random = new Random(seed);
        for (int i = 1; i <= OF_EACH_KIND; i++) {
            add("patient" + i);
            eager.add(add("eager" + i, sdk -> sdk.patience(Duration.ZERO).rejoinPatience(Duration.ZERO)));
        }
        everyone.forEach(this::setToWork);
    }

    /** A patient player with no habits. */
    Player add(String name) {
        return add(name, UnaryOperator.identity());
    }

    /** While it is calm, no call of a patient player may fail. */
    void expectCalm(boolean expected) {
        calm = expected;
    }

    /** Until each habit has had a call acknowledged that began after this. */
    void awaitProgress() {
        Map<Habit, Integer> before = habits.stream().collect(Collectors.toMap(habit -> habit, Habit::acknowledged));
        Supplier<List<String>> stuck = () -> habits.stream()
                .filter(habit -> habit.acknowledged() < before.get(habit) + 2)
                .map(habit -> habit.name)
                .toList();
        waitFor(() -> stuck.get().isEmpty());
        findings.addAny("never served again", stuck.get());
    }

    /** The eager habit that has waited longest since this was last asked. */
    Map.Entry<String, Duration> takeLongestWait() {
        return eagerHabits.stream()
                .map(habit -> Map.entry(habit.name, habit.takeLongestWait()))
                .max(Map.Entry.comparingByValue())
                .orElseThrow();
    }

    void stopAndCheck() {
        habits.forEach(Habit::stop);
        await().atMost(Platform.PATIENCE).until(() -> habits.stream().allMatch(Habit::hasStopped));
        Findings.say(
                "%d calls were acknowledged",
                habits.stream().mapToInt(Habit::acknowledged).sum());
        for (Player player : everyone) {
            player.checkWorlds(findings);
            player.checkSaves(cluster, findings);
        }
        // Until then a balance may be right by chance, with a wrong refund still to come.
        waitFor(() -> cluster.database
                .jdbc()
                .sql("select not exists (select from city.outbox union all select from realtime.outbox)")
                .query(Boolean.class)
                .single());
        for (Player player : everyone) {
            if (!player.balances().equals(player.balancesOwed())) {
                findings.add(
                        "wrong balances: %s has %s, not %s", player.name, player.balances(), player.balancesOwed());
            }
        }
    }

    private Player add(String name, UnaryOperator<Meanwhile.Builder> settings) {
        var player = new Player(name, random.nextLong(), cluster, settings);
        everyone.add(player);
        return player;
    }

    private void setToWork(Player player) {
        boolean isEager = eager.contains(player);
        BiConsumer<String, Runnable> start = (verb, act) -> {
            String name = player.name + " " + verb;
            var habit = new Habit(name, random.nextLong(), act, failure -> judge(name, isEager, failure));
            habits.add(habit);
            if (isEager) {
                eagerHabits.add(habit);
            }
        };
        start.accept("saving", player::save);
        start.accept("buying", player::buy);
        start.accept("building", player::build);
        start.accept("building live", player::buildLive);
        start.accept("bidding", player::bid);
    }

    private void judge(String habit, boolean isEager, RuntimeException failure) {
        String what = failure instanceof MeanwhileException e ? e.code() + ": " + e.getMessage() : failure.toString();
        if (!(failure instanceof MeanwhileException e && (e.isTemporary() || Book.isUnpaid(e)))) {
            findings.add("a failure that trying again does not cure: %s, %s", habit, what);
        } else if (calm && !isEager) {
            findings.add("a call failed in a rolling restart: %s, %s", habit, what);
        }
    }

    private static void waitFor(Callable<Boolean> condition) {
        try {
            await().pollInterval(Duration.ofMillis(250)).atMost(TO_SETTLE).until(condition);
        } catch (ConditionTimeoutException e) {
            Findings.say("Gave up waiting after %d s", TO_SETTLE.toSeconds());
        }
    }

    @Override
    public void close() {
        habits.forEach(Habit::giveUp);
        everyone.forEach(Player::close);
    }
}
