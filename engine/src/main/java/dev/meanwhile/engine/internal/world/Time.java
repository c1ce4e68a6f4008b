package dev.meanwhile.engine.internal.world;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.engine.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;

/** Brings a world up to the wall clock: from event to event, and split wherever its files changed. */
public final class Time {
    /** Far beyond any game, and far within what an {@link Instant} holds. */
    public static final long MAX_AGE = Duration.ofDays(365_000).toSeconds();

    private static final int MOST_YEARS_SKIPPED = 500;

    private Time() {}

    /** False if the budget of steps ran out first. A world that is ahead of the clock waits for it. */
    public static boolean catchUp(World world, Instant now, long budget) {
        if (world.type.ticks()) {
            serve(world, world.timeline.at(max(now, world.header.servedFrom)));
        } else if (!advance(world, world.header.ageAt(now), budget)) {
            return false;
        }
        for (Seat seat : world.seats()) {
            if (!seat.timeline.at(now).hashes().equals(seat.hashes)) {
                world.update(seat, seat.player, now);
            }
        }
        return true;
    }

    /** False if the budget of steps ran out first. */
    public static boolean advance(World world, long age, long budget) {
        Header header = world.header;
        serve(world, world.timeline.at(assetTime(world)));
        for (long steps = 0; header.tick < age && !header.finished; steps++) {
            if (steps == budget) {
                return false;
            }
            jump(world, Math.min(age, nextAge(world)) - header.tick);
            serve(world, world.timeline.at(assetTime(world)));
        }
        return true;
    }

    /** The point of the asset timeline that the world has reached. */
    public static Instant assetTime(World world) {
        return max(instantOf(world, world.tick()), world.header.servedFrom);
    }

    /** When a second of age passed. A skipped one passed at the skip, not back in a period that is over. */
    public static Instant happenedAt(World world, long age) {
        return max(world.header.instantOf(age), world.header.servedFrom);
    }

    public static Instant instantOf(World world, long tick) {
        return world.type.ticks()
                ? world.header.startedAt.plus(world.type.tickLength().multipliedBy(tick))
                : world.header.instantOf(tick);
    }

    /** Gives the world a timeline that covers its {@link #assetTime}; the next catch-up acts on it. */
    public static void follow(World world, Timeline timeline, Map<String, Timeline> bySeat) {
        world.timeline = timeline;
        world.seats().forEach(seat -> seat.timeline = bySeat.getOrDefault(seat.player.id(), seat.timeline));
    }

    /** When the world next does something unasked, or {@link Instant#MAX}. */
    public static Instant nextEvent(World world, Instant now) {
        Instant next;
        if (world.finished()) {
            return Instant.MAX;
        } else if (world.type.ticks()) {
            next = world.timeline.changeAfter(now);
        } else {
            long age = nextAge(world);
            next = age >= MAX_AGE ? Instant.MAX : world.header.instantOf(age);
        }
        for (Seat seat : world.seats()) {
            next = min(next, min(seat.timeline.changeAfter(now), requireNonNullElse(seat.heldUntil(), Instant.MAX)));
        }
        return next;
    }

    /**
     * Puts the world's age ahead of the wall clock. The next catch-up runs those seconds on the files now in force, while
     * the calendar stands still.
     */
    public static void skip(World world, long seconds) {
        Refusal.unless(
                world.header.skipped + seconds
                        < Duration.ofDays(365L * MOST_YEARS_SKIPPED).toSeconds(),
                "too_old",
                "A city can skip " + MOST_YEARS_SKIPPED + " years at most in all.");
        world.header.servedFrom = assetTime(world);
        world.header.skipped += seconds;
        world.header.paused += seconds;
        world.header.pausedUntil = Math.max(world.tick(), world.header.pausedUntil) + seconds;
        world.changed = true;
    }

    /** Tells a world from a snapshot how far the stored world that it replaces had come. */
    public static void relive(World restored, byte[] replaced) {
        Header reached = Storage.headerOf(replaced);
        restored.header.firstNewAge = Math.max(reached.tick + 1, reached.firstNewAge);
    }

    public static Instant min(Instant one, Instant other) {
        return one.isBefore(other) ? one : other;
    }

    private static Instant max(Instant one, Instant other) {
        return one.isAfter(other) ? one : other;
    }

    private static long nextAge(World world) {
        var simulation = world.type.simulation();
        long quiet = simulation == null ? MAX_AGE : world.ask(() -> simulation.quietSeconds(world.state));
        long event = world.tick() + Math.max(1, Math.min(quiet, MAX_AGE));
        Instant change = world.timeline.changeAfter(assetTime(world));
        // New files count from the first whole second of age that is not before them.
        return change.equals(Instant.MAX) ? event : Math.min(event, world.header.ageAt(change.minusNanos(1)) + 1);
    }

    private static void jump(World world, long seconds) {
        world.header.tick += seconds;
        var simulation = world.type.simulation();
        if (simulation != null) {
            world.run(
                    step -> {
                        simulation.drift(world.state, seconds);
                        simulation.settle(world.state, step);
                    },
                    CallReason.SETTLE);
        }
    }

    private static void serve(World world, AssetVersion files) {
        world.served = files;
        Map<String, String> before = world.header.hashes;
        world.header.hashes = files.hashes();
        if (!before.equals(files.hashes())) {
            var simulation = world.type.simulation();
            if (simulation != null) {
                world.run(step -> simulation.rebalance(world.state, step), CallReason.REBALANCE);
            }
            world.record(new ReplayLine.Serve(world.tick(), files.hashes()));
        }
    }
}
