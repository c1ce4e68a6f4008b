package dev.meanwhile.engine.internal.world;

/** Why the rules are called, where that changes what their {@code Step} does. */
enum CallReason {
    /** There is a sender, who can be told that it failed. */
    COMMAND,
    /** Time passed. Chance depends on the age alone, and a restored world has been here before. */
    SETTLE,
    /** The files changed, which a restored world also goes through again. */
    REBALANCE,
    OTHER
}
