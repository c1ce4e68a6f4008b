package dev.meanwhile.engine.internal;

/** How a type of world is hosted. {@code RoomType} and {@code CityType} each choose theirs. */
public enum Policy {
    /** The first seat is the owner's, and all who are in it read the owner's assets. Otherwise each reads their own. */
    OWNED,
    /** Only those whom the owner has invited may take a seat and command, and each viewer is told their role. */
    COMMANDED_BY_INVITATION,
    /** A player who loses their seat stays on to watch. Otherwise their socket is closed. */
    WATCHED_BY_FORMER_PLAYERS,
    /** A new seat is given up if its player does not connect in time. */
    SEATS_EXPIRE_UNUSED,
    /** A seat is given up if its player drops and does not come back in time. */
    SEATS_EXPIRE_AFTER_DROP,
    /** The stored state is copied before the first write of each day. */
    KEEPS_SNAPSHOTS,
    /** A replica loads it for its next event. Otherwise it catches up when someone looks. */
    WAKES_WHILE_UNLOADED,
    /** Its rules may not finish it. */
    NEVER_ENDS,
    /** A replica that is stopping unloads it, for another to load. Otherwise the replica waits for its end. */
    DRAIN_HANDS_OVER,
    /** A replica that is stopping sends the players of a public one to other rooms. */
    DRAIN_REGROUPS
}
