package dev.meanwhile.internal.host.simulation;

import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.problems.Problems;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.dao.DataAccessResourceFailureException;

/** Stands between a replica and all that it calls. Each seed has its own kinds of fault, and its own rates. */
final class FaultInjector {
    enum Link {
        /** A statement or a transaction, which is atomic. */
        DATABASE(EnumSet.of(Fault.LOST, Fault.UNACKNOWLEDGED)),
        /** A stored world's commit. */
        COMMIT(EnumSet.of(Fault.LOST, Fault.UNACKNOWLEDGED, Fault.LATE)),
        HTTP(EnumSet.copyOf(Fault.OF_CALLS));

        private final Set<Fault> faults;

        Link(Set<Fault> faults) {
            this.faults = faults;
        }

        RuntimeException failure() {
            return this == HTTP
                    ? Problem.unavailable("service_unavailable", "The other side does not answer. Try again.")
                    : new DataAccessResourceFailureException("The database does not answer");
        }
    }

    static final int LATEST_MILLIS = 10_000;

    private static final int OUTAGES_AT_ONCE = 2;

    private final EventQueue events;
    private final Dice dice;
    private final History history;
    private final List<Fault> enabled;
    private final double callFaultRate;
    private final double outageRate;
    private boolean active;
    private int outages;
    private long databaseBackAt;

    FaultInjector(EventQueue events, Dice dice, History history) {
        this.events = events;
        this.dice = dice;
        this.history = history;
        enabled = Stream.of(Fault.values()).filter(fault -> dice.chance(0.7)).toList();
        callFaultRate = dice.between(0, 0.08);
        outageRate = dice.between(0.002, 0.02);
    }

    void setActive(boolean isActive) {
        active = isActive;
    }

    /** Whether every replica is up, and the database too. */
    boolean isCalm() {
        return outages == 0 && events.nanos() >= databaseBackAt;
    }

    /** Whether this fault happens now, to something that is not a replica's call. */
    boolean strikes(Fault fault, String what) {
        boolean strikes = active && enabled.contains(fault) && dice.chance(callFaultRate);
        if (strikes) {
            history.fault(fault, what);
        }
        return strikes;
    }

    Duration lateness() {
        return dice.millis(0, LATEST_MILLIS);
    }

    <T> T call(Replica caller, Link link, String name, Supplier<T> work) {
        String what = caller + " " + name;
        if (!caller.isAlive() || (link != Link.HTTP && (caller.isCutOff() || events.nanos() < databaseBackAt))) {
            throw link.failure();
        }
        maybeOutage(caller, "before " + what);
        if (!caller.isAlive()) {
            throw link.failure();
        }
        Fault drawn = dice.oneOf(Fault.OF_CALLS);
        Fault fault = link.faults.contains(drawn) && strikes(drawn, what) ? drawn : null;
        if (fault == Fault.LATE || fault == Fault.REPEATED) {
            events.after(lateness(), () -> unheard(work));
        } else if (fault == Fault.UNACKNOWLEDGED) {
            unheard(work);
        }
        if (fault != null && fault != Fault.REPEATED) {
            throw link.failure();
        }
        T result = work.get();
        maybeOutage(caller, "after " + what);
        if (!caller.isAlive()) {
            throw link.failure();
        }
        return result;
    }

    /** Does work for a caller who has given up. */
    void unheard(Supplier<?> work) {
        try {
            work.get();
        } catch (RuntimeException e) {
            history.note("nobody hears " + Problems.of(e).code());
        }
    }

    private void maybeOutage(Replica replica, String when) {
        if (!active || outages >= OUTAGES_AT_ONCE || !dice.chance(outageRate / 2)) {
            return;
        }
        Fault fault = dice.oneOf(Fault.OUTAGES);
        if (!enabled.contains(fault) || !replica.canSuffer(fault)) {
            return;
        }
        history.fault(fault, when);
        outages++;
        // From a hiccup to longer than both a lease and the time for which a refund is held.
        Duration length = dice.chance(0.3) ? dice.millis(10, 10_000) : dice.millis(15_000, 35_000);
        Runnable over = () -> {
            history.note(fault + " of " + replica + " is over");
            outages--;
        };
        switch (fault) {
            case STALL, CUT_OFF, FREEZE -> {
                replica.standStill(fault, length);
                over.run();
            }
            case CRASH -> replica.crash(length, over);
            case RESTART -> replica.restart(over);
            default -> {
                databaseBackAt = events.nanos() + dice.millis(100, 3000).toNanos();
                outages--;
            }
        }
    }
}
