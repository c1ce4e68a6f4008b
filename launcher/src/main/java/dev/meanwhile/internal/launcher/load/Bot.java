package dev.meanwhile.internal.launcher.load;

/** One player. */
interface Bot {
    /** Starts an action without waiting for this one or for any earlier one. */
    void act(long dueNanos);
}
