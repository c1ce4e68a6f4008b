package dev.meanwhile.internal.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.assets.AssetHistory;
import dev.meanwhile.internal.platform.problems.Problem;
import java.net.URLDecoder;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Plays asset-service's timeline, and passes its {@link AssetTimelineContract}. */
public final class FakeAssets {
    /** By player: the hashes of the files that change at each instant. */
    private final Map<String, NavigableMap<Instant, Map<String, String>>> rollouts = new HashMap<>();

    private final List<UUID> changed = new ArrayList<>();
    private final Map<String, byte[]> blobs = new HashMap<>();
    private final Map<String, Integer> fetches = new HashMap<>();
    private int polledAfter;
    private volatile boolean down;

    public FakeAssets(StubServices neighbours, InstantSource clock) {
        neighbours.on("/internal/assets/history", call -> {
            String since = call.query().get("since");
            return history(
                    call.query().getOrDefault("player", ""),
                    since == null ? clock.instant() : Instant.parse(URLDecoder.decode(since, UTF_8)));
        });
        neighbours.on("/internal/assets/changes", call -> changes(call.query().get("after")));
        neighbours.on("/internal/blobs/.*", call -> blob(call.path().substring("/internal/blobs/".length())));
    }

    public synchronized void serve(UUID playerId, Instant from, String path, String text) {
        blobs.put(Sha256.of(text), text.getBytes(UTF_8));
        rolloutsOf(playerId.toString())
                .computeIfAbsent(from, ignored -> new HashMap<>())
                .put(path, Sha256.of(text));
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

    private synchronized AssetHistory history(String player, Instant since) {
        checkUp();
        fetches.merge(player, 1, Integer::sum);
        var files = new HashMap<String, String>();
        rolloutsOf(player).headMap(since, true).values().forEach(files::putAll);
        var periods = new ArrayList<>(List.of(new AssetHistory.Period(since, Map.copyOf(files))));
        rolloutsOf(player).tailMap(since, false).forEach((from, rollout) -> {
            if (!files.entrySet().containsAll(rollout.entrySet())) {
                files.putAll(rollout);
                periods.add(new AssetHistory.Period(from, Map.copyOf(files)));
            }
        });
        return new AssetHistory(periods);
    }

    private synchronized AssetHistory.Changes changes(@Nullable String after) {
        checkUp();
        if (after == null || Long.parseLong(after) > changed.size()) {
            return new AssetHistory.Changes(changed.size(), true, List.of());
        }
        polledAfter = Integer.parseInt(after);
        return new AssetHistory.Changes(
                changed.size(),
                false,
                changed.stream().skip(polledAfter).distinct().toList());
    }

    private synchronized byte[] blob(String sha256) {
        byte[] blob = blobs.get(sha256);
        if (blob == null) {
            throw Problem.notFound("blob_not_found", "There is no such blob.");
        }
        return blob;
    }

    private NavigableMap<Instant, Map<String, String>> rolloutsOf(String player) {
        return rollouts.computeIfAbsent(player, ignored -> new TreeMap<>());
    }

    private void checkUp() {
        if (down) {
            throw Problem.unavailable("service_unavailable", "asset-service does not answer. Try again.");
        }
    }
}
