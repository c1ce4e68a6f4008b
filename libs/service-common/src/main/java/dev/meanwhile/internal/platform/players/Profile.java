package dev.meanwhile.internal.platform.players;

import java.time.Instant;
import java.util.Map;
import java.util.UUID;

/**
 * The answer to {@code GET /internal/players/{id}/profile?boards=a,b}; a 404 {@code player_not_found} if there is none.
 *
 * @param scores in the current period, on those of the boards asked for where the player has one
 */
public record Profile(UUID id, String name, Map<String, Long> balances, Map<String, Long> scores, boolean muted) {

    /**
     * The answer to {@code GET /internal/players/changed?since=}: whose profile changed. Without {@code since}, nobody.
     *
     * @param items when each last changed, so that a change that is listed twice is fetched once
     * @param next what to ask with next time; early enough to catch a change whose commit was slow
     */
    public record Changes(Map<UUID, Instant> items, Instant next) {}
}
