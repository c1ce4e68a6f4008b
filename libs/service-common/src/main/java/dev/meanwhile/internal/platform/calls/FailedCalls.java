package dev.meanwhile.internal.platform.calls;

import dev.meanwhile.internal.platform.problems.Problem;
import java.net.URI;
import java.time.Duration;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;

/** Logs why calls to one service fail: the first at once, and in an outage one line for each half minute. */
public final class FailedCalls {
    private static final Logger log = LoggerFactory.getLogger(FailedCalls.class);
    private static final Duration BETWEEN_LINES = Duration.ofSeconds(30);

    private final String service;
    private final LongSupplier nanoTime;
    private long nextLineAt;
    private long unlogged;

    public FailedCalls(String service, LongSupplier nanoTime) {
        this.service = service;
        this.nanoTime = nanoTime;
        this.nextLineAt = nanoTime.getAsLong();
    }

    /** Logs the failure if a line is due, and returns what the caller is told. */
    public Problem report(URI url, String what, @Nullable Throwable cause) {
        log(url, what, cause);
        return problem(what, cause);
    }

    /** It names no address, since a player may read it. */
    public Problem problem(String what, @Nullable Throwable cause) {
        return Problem.unavailable("service_unavailable", service + " " + what + ". Try again.")
                .causedBy(cause);
    }

    private synchronized void log(URI url, String what, @Nullable Throwable cause) {
        long now = nanoTime.getAsLong();
        if (now - nextLineAt < 0) {
            unlogged++;
            return;
        }
        log.warn(
                "{} {} at {}{}{}{}",
                service,
                what,
                url.getRawAuthority(),
                url.getRawPath(),
                cause == null ? "" : ": " + describe(cause),
                unlogged == 0 ? "" : " (" + unlogged + " more failed since the last such line)");
        nextLineAt = now + BETWEEN_LINES.toNanos();
        unlogged = 0;
    }

    /** An unknown host, for one, shows only in the root cause. */
    private static String describe(Throwable cause) {
        Throwable root = NestedExceptionUtils.getMostSpecificCause(cause);
        return root.toString().equals(cause.toString()) ? cause.toString() : cause + ", from " + root;
    }
}
