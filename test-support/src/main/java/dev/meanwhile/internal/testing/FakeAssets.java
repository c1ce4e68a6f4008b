package dev.meanwhile.internal.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.assets.AssetHistory;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/** Plays asset-service's timeline, in which each player has one history, or none. */
public final class FakeAssets {
    private final Map<String, List<AssetHistory.Period>> histories = new HashMap<>();
    private final List<UUID> changed = new ArrayList<>();
    private final Map<String, byte[]> blobs = new ConcurrentHashMap<>();
    private final Map<String, Integer> fetches = new HashMap<>();
    private int polledAfter;
    private volatile boolean down;

    public FakeAssets(StandIns neighbours) {
        neighbours.on("/internal/assets/history", call -> history(call.query().getOrDefault("player", "")));
        neighbours.on(
                "/internal/assets/changes",
                call -> changes(Integer.parseInt(call.query().getOrDefault("after", "0"))));
        neighbours.on("/internal/blobs/.*", call -> blobs.get(call.path().substring("/internal/blobs/".length())));
    }

    public synchronized void serve(UUID playerId, Instant from, String path, String text) {
        blobs.put(Sha256.of(text), text.getBytes(UTF_8));
        periodsOf(playerId.toString()).add(new AssetHistory.Period(from, Map.of(path, Sha256.of(text))));
        changed.add(playerId);
    }

    /** How often this player's history was asked for. */
    public synchronized int fetches(UUID playerId) {
        return fetches.getOrDefault(playerId.toString(), 0);
    }

    /** Whether the service has dealt with every change. */
    public synchronized boolean isPolledUpToDate() {
        return polledAfter == changed.size();
    }

    public void down(boolean isDown) {
        down = isDown;
    }

    private synchronized AssetHistory history(String player) {
        checkUp();
        fetches.merge(player, 1, Integer::sum);
        return new AssetHistory(List.copyOf(periodsOf(player)));
    }

    private synchronized AssetHistory.Changes changes(int after) {
        checkUp();
        polledAfter = after;
        return new AssetHistory.Changes(changed.size(), false, List.copyOf(changed.subList(after, changed.size())));
    }

    private List<AssetHistory.Period> periodsOf(String player) {
        return histories.computeIfAbsent(
                player, ignored -> new ArrayList<>(List.of(new AssetHistory.Period(Instant.EPOCH, Map.of()))));
    }

    private void checkUp() {
        if (down) {
            throw Problem.unavailable("service_unavailable", "asset-service does not answer. Try again.");
        }
    }
}
