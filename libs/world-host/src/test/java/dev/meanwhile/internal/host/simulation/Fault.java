package dev.meanwhile.internal.host.simulation;

import java.util.List;

/** What can happen to a call that a replica makes, or to the replica in the middle of it. */
enum Fault {
    /** The call fails, and does nothing. */
    LOST,
    /** The call takes effect, and then fails. */
    UNACKNOWLEDGED,
    /** The call fails, and takes effect some seconds later. */
    LATE,
    /** The call succeeds, and arrives once more some seconds later. */
    REPEATED,
    /** The calling thread stands still, and the others go on. */
    STALL,
    /** A stall during which the replica's other calls to the database fail. */
    CUT_OFF,
    FREEZE,
    CRASH,
    /** The replica drains, and another takes its place. */
    RESTART,
    DATABASE_RESTART;

    static final List<Fault> OF_CALLS = List.of(LOST, UNACKNOWLEDGED, LATE, REPEATED);
    static final List<Fault> OUTAGES = List.of(STALL, CUT_OFF, FREEZE, CRASH, RESTART, DATABASE_RESTART);
}
