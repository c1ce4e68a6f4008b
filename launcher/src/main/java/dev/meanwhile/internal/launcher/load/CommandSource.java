package dev.meanwhile.internal.launcher.load;

/** Chooses a bot's commands. */
interface CommandSource {
    /** A frame as it came; the first of a socket has the whole view. */
    default void see(String frame) {}

    String next();
}
