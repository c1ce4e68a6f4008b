package dev.meanwhile.engine.internal.world;

import dev.meanwhile.engine.Options;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;

/** All that is stored about a world apart from the game's own state. Its fields are the stored format. */
final class Header {
    static final int FORMAT = 1;

    int format = FORMAT;
    String type = "";
    int stateVersion;
    long seed;
    Options options = Options.NONE;
    Instant startedAt = Instant.EPOCH;
    /** Seconds that an operator moved the world ahead of the wall clock. */
    long skipped;
    /** The earliest point of the asset timeline that counts, so that skipped time is not run on rules of the past. */
    Instant servedFrom = Instant.EPOCH;

    long tick;
    long drawn;
    long seenAt;
    boolean finished;
    Map<String, String> hashes = Map.of();
    final Map<String, Seat> seats = new LinkedHashMap<>(2);

    /** The wall-clock instant of an age in seconds. */
    Instant instantOf(long age) {
        return startedAt.plusSeconds(age - skipped);
    }

    long ageAt(Instant instant) {
        return Duration.between(startedAt, instant).toSeconds() + skipped;
    }
}
