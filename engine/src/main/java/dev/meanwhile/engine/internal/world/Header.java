package dev.meanwhile.engine.internal.world;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.meanwhile.engine.Options;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All that is stored about a world apart from the game's own state. Its fields are the stored format. */
final class Header {
    /** The newest that can be read. Format 2 adds {@link #paused}, {@link #pausedUntil} and {@link #firstNewAge}. */
    static final int FORMAT = 2;

    private static final int FORMER_PLAYERS_KEPT = 1000;

    int format = FORMAT;
    String type = "";
    int stateVersion;
    long seed;
    Options options = Options.NONE;
    Instant startedAt = Instant.EPOCH;
    /** Seconds that an operator moved the world ahead of the wall clock. */
    long skipped;
    /** The part of {@link #skipped} during which the calendar stood still. Any other part put the calendar ahead. */
    @JsonInclude(JsonInclude.Include.NON_DEFAULT)
    long paused;
    /** The age at which the last skip ends. */
    @JsonInclude(JsonInclude.Include.NON_DEFAULT)
    long pausedUntil;
    /** Time below this age has had its effects already, before the world was restored from a snapshot. */
    @JsonInclude(JsonInclude.Include.NON_DEFAULT)
    long firstNewAge;
    /** The earliest point of the asset timeline that counts, so that skipped time is not run on rules of the past. */
    Instant servedFrom = Instant.EPOCH;

    long tick;
    long drawn;
    long seenAt;
    boolean finished;
    Map<String, String> hashes = Map.of();
    final Map<String, Seat> seats = new LinkedHashMap<>(2);

    /** So that a client which resends after its seat has expired is not served twice. A stored seat never expires. */
    private transient @Nullable Map<String, Long> formerLastIds;

    /** The oldest format that holds this header, so that a release which is rolled back opens all that it can. */
    int neededFormat() {
        return paused == 0 && pausedUntil == 0 && firstNewAge == 0 ? 1 : FORMAT;
    }

    void rememberFormer(Seat seat) {
        formerLastIds = formerLastIds == null ? new LinkedHashMap<>() : formerLastIds;
        formerLastIds.remove(seat.player.id());
        formerLastIds.put(seat.player.id(), seat.lastId);
        if (formerLastIds.size() > FORMER_PLAYERS_KEPT) {
            formerLastIds.remove(formerLastIds.keySet().iterator().next());
        }
    }

    long lastIdOfFormer(String playerId) {
        return formerLastIds == null ? 0 : formerLastIds.getOrDefault(playerId, 0L);
    }

    /** Its place among the seats, from 0. */
    int numberOf(Seat seat) {
        int number = 0;
        for (var each = seats.values().iterator(); !each.next().equals(seat); ) {
            number++;
        }
        return number;
    }

    /** The wall-clock instant of an age in seconds. */
    Instant instantOf(long age) {
        return startedAt.plusSeconds(age - skipped);
    }

    /** The date that the rules are told, in a world that does not tick. */
    Instant calendar() {
        return startedAt.plusSeconds(Math.max(tick, pausedUntil) - paused);
    }

    long ageAt(Instant instant) {
        return Duration.between(startedAt, instant).toSeconds() + skipped;
    }
}
