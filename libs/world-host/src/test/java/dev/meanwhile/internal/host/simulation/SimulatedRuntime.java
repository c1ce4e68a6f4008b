package dev.meanwhile.internal.host.simulation;

import dev.meanwhile.internal.host.runtime.HostRuntime;
import dev.meanwhile.internal.platform.problems.Problems;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** One process's threads and clocks. Its wall clock is off by up to a minute, and its timers by up to a tenth. */
final class SimulatedRuntime implements HostRuntime {
    /** Polls that are quicker than this would be most of a run's work. */
    private static final Duration SHORTEST_PERIOD = Duration.ofMillis(200);

    private final EventQueue events;
    private final Dice dice;
    private final Duration clockOffset;
    private final long nanoOrigin;
    private final double rate;
    private final List<Runnable> heldByFreeze = new ArrayList<>();
    private final ScheduledExecutorService loop = new Loop();
    private boolean alive = true;
    private boolean frozen;

    SimulatedRuntime(EventQueue events, Dice dice) {
        this.events = events;
        this.dice = dice;
        clockOffset = dice.chance(0.5) ? dice.millis(-60_000, 60_000) : dice.millis(-200, 200);
        nanoOrigin = dice.nextLong();
        rate = dice.between(0.9, 1.1);
    }

    /** Runs it in this process: never if that has ended, and after the thaw if it is frozen. */
    void after(Duration delay, Runnable action) {
        events.after(delay, () -> {
            if (frozen) {
                heldByFreeze.add(action);
            } else if (alive) {
                action.run();
            }
        });
    }

    void freeze(Duration length) {
        frozen = true;
        events.pause(length);
        frozen = false;
        heldByFreeze.forEach(action -> after(Duration.ZERO, action));
        heldByFreeze.clear();
    }

    void kill() {
        alive = false;
    }

    boolean isAlive() {
        return alive;
    }

    boolean isFrozen() {
        return frozen;
    }

    @Override
    public Instant now() {
        return events.now().plus(clockOffset);
    }

    @Override
    public long nanoTime() {
        return nanoOrigin + (long) (events.nanos() * rate);
    }

    @Override
    public UUID newId() {
        return dice.nextId();
    }

    @Override
    public long newSeed() {
        return dice.nextLong();
    }

    @Override
    public Executor writers() {
        return task -> after(dice.millis(0, 5), task);
    }

    @Override
    public Executor loaders() {
        return task -> after(dice.millis(0, 20), task);
    }

    @Override
    public ScheduledExecutorService nextLoop() {
        return loop;
    }

    @Override
    public void avoidLoops(Set<ScheduledExecutorService> stuck) {}

    @Override
    public void every(Duration pause, String name, Runnable task) {
        // The watchdog reads the stacks of real threads.
        if (!name.equals("look for rules that do not return")) {
            repeat(onOwnTimer(pause.compareTo(SHORTEST_PERIOD) < 0 ? SHORTEST_PERIOD : pause), task);
        }
    }

    @Override
    public <T> T await(CompletableFuture<T> future, Duration limit) {
        if (!events.await(() -> future.isDone() || !alive, onOwnTimer(limit)) || !alive) {
            future.completeExceptionally(new TimeoutException());
        }
        return future.join();
    }

    @Override
    public void sleep(Duration length) {
        events.pause(onOwnTimer(length));
    }

    private void repeat(Duration pause, Runnable task) {
        after(pause, () -> {
            try {
                task.run();
            } catch (RuntimeException e) {
                // Logs what is not an outage, which fails the run.
                Problems.of(e);
            }
            repeat(pause, task);
        });
    }

    private Duration onOwnTimer(Duration length) {
        return Duration.ofNanos((long) Math.ceil(length.toNanos() / rate));
    }

    /** Starts no thread, since the host calls only these two methods. */
    private final class Loop extends ScheduledThreadPoolExecutor {
        Loop() {
            super(0);
            shutdown();
        }

        @Override
        public void execute(Runnable task) {
            after(Duration.ZERO, task);
        }

        @Override
        public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) {
            after(onOwnTimer(Duration.ofNanos(unit.toNanos(delay))), task);
            return null;
        }
    }
}
