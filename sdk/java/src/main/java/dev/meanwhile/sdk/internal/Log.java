package dev.meanwhile.sdk.internal;

import java.util.logging.Logger;

/** Through {@code java.util.logging}, which Android sends to its own log. */
public final class Log {
    public static final Logger LOG = Logger.getLogger("dev.meanwhile.sdk");

    private Log() {}
}
