package dev.meanwhile.internal.platform.assets;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * The answer to {@code GET /internal/assets/history?since=&player=}. Without a player, what everyone is served.
 * Without {@code since}, it starts at the instant when a change made now would take effect.
 *
 * @param periods in order: first the one in force at {@code since}, then each change, those still ahead included
 */
public record AssetHistory(List<Period> periods) {

    /** @param files the hash of each server-read file that is overridden; any other has its default */
    public record Period(Instant from, Map<String, String> files) {}

    /**
     * The answer to {@code GET /internal/assets/changes?after=}: whose history has grown since that position of the
     * timeline. Without {@code after}, everyone's.
     */
    public record Changes(long position, boolean everyone, List<UUID> players) {}
}
