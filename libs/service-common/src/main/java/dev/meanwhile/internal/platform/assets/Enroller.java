package dev.meanwhile.internal.platform.assets;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.tokens.Session;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Enrols a player in the running experiments when they use the shop, a city or a room, since many games never sync. It
 * never fails its caller: a player whom asset-service did not hear of has the usual files, and is enrolled next time.
 */
@Component
public class Enroller {

    public record Visitor(UUID playerId, Instant accountCreatedAt) {}

    public static final String PATH = "/internal/assets/enrolments";

    private static final Logger log = LoggerFactory.getLogger(Enroller.class);
    private static final Duration PATIENCE = Duration.ofSeconds(3);
    private static final Duration PAUSE_AFTER_SILENCE = Duration.ofSeconds(10);
    private static final Duration RECENT = Duration.ofMinutes(1);
    private static final int PLAYERS_REMEMBERED = 100_000;

    private final AssetClient assets;
    private final Cache<UUID, Boolean> recent = Caffeine.newBuilder()
            .maximumSize(PLAYERS_REMEMBERED)
            .expireAfterWrite(RECENT)
            .build();
    private volatile long pausedUntilNanos = System.nanoTime();

    Enroller(AssetClient assets) {
        this.assets = assets;
    }

    /** For opening the shop, a city or a room. Call it before their files are read. */
    public void enrol(Session player) {
        long start = System.nanoTime();
        if (start - pausedUntilNanos < 0) {
            return;
        }
        try {
            assets.enrol(new Visitor(player.playerId(), player.accountCreatedAt()), PATIENCE);
        } catch (Problem unavailable) {
            log.debug("A player was not enrolled: {}", unavailable.getMessage());
            // A frozen asset-service must not hold up the cities that are loaded, which do not need it.
            if (System.nanoTime() - start > PATIENCE.toNanos() / 2) {
                pausedUntilNanos = System.nanoTime() + PAUSE_AFTER_SILENCE.toNanos();
            }
        }
        recent.put(player.playerId(), true);
    }

    /** For calls that come too often to ask another service each time. */
    public void enrolUnlessRecent(Session player) {
        if (recent.getIfPresent(player.playerId()) == null) {
            enrol(player);
        }
    }
}
