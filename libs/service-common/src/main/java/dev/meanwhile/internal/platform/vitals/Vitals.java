package dev.meanwhile.internal.platform.vitals;

import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** One service's figures, summed over its replicas. A minute in which nothing happened is left out. */
public record Vitals(List<Minute> minutes) {
    public static final String PATH = "/internal/vitals";
    public static final Duration KEPT = Duration.ofDays(1);

    /** Each replica notes its figures this often, so a minute that is younger may still lack a replica. */
    public static final Duration INTERVAL = Duration.ofSeconds(5);

    /** Sockets and worlds are as they were last counted in that minute. */
    public record Minute(Instant minute, long calls, long errors, long sockets, long worlds) {}
}
