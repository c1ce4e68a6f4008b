package dev.meanwhile.internal.host.neighbours;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.meanwhile.engine.Asset;
import dev.meanwhile.engine.internal.Policy;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.world.AssetVersion;
import dev.meanwhile.engine.internal.world.Storage;
import dev.meanwhile.engine.internal.world.Time;
import dev.meanwhile.engine.internal.world.Timeline;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.assets.AssetHistory;
import dev.meanwhile.internal.platform.assets.ServedAssets;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Turns asset-service's history into what a world reads. Every method may block, and none guesses. */
@Component
public class Timelines {
    private record Version(String type, Map<String, String> hashes) {}

    /** How far ahead asset-service dates a rollout, at most. */
    public static final Duration LEAD = Duration.ofSeconds(2);

    private static final int VERSIONS_KEPT = 256;

    private final ServedAssets assets;
    private final Map<String, String> defaultHashes = new ConcurrentHashMap<>();
    private final Cache<Version, Timeline> versions =
            Caffeine.newBuilder().maximumSize(VERSIONS_KEPT).build();

    Timelines(ServedAssets assets) {
        this.assets = assets;
    }

    /** An owned world follows its owner's files, and any other everyone's. */
    public Timeline shared(WorldType type, String firstPlayerId, Instant since) {
        return of(type, type.has(Policy.OWNED) ? UUID.fromString(firstPlayerId) : null, since);
    }

    private Timeline shared(World world) {
        return of(
                world.type(),
                world.type().has(Policy.OWNED) ? UUID.fromString(world.ownerId()) : null,
                Time.assetTime(world));
    }

    public Timeline personal(WorldType type, String playerId, Instant since) {
        return type.has(Policy.OWNED) ? Timeline.NOTHING : of(type, UUID.fromString(playerId), since);
    }

    /** Reads a stored world and hands it its files. */
    public World open(WorldType type, byte[] stored) {
        World world = Storage.open(type, stored);
        Storage.resume(world, shared(world), playerId -> personal(type, playerId, Time.assetTime(world)));
        return world;
    }

    /** Fetches a loaded world's timelines again; its next catch-up acts on them. */
    public void renew(World world, Instant now) {
        var personal = new HashMap<String, Timeline>();
        world.seats()
                .forEach(seat -> personal.put(
                        seat.player().id(), personal(world.type(), seat.player().id(), now)));
        Time.follow(world, shared(world), personal);
    }

    /** The files with these hashes. One instance is shared by all worlds that are served the same. */
    public Timeline version(WorldType type, Map<String, String> hashes) {
        return versions.get(new Version(type.name(), hashes), ignored -> {
            var files = new HashMap<String, Object>();
            for (Asset<?> asset : type.assets()) {
                String hash = hashes.get(asset.path());
                files.put(asset.path(), assets.parsed(asset, defaultHash(asset).equals(hash) ? null : hash));
            }
            return Timeline.always(new AssetVersion(hashes, files));
        });
    }

    private Timeline of(WorldType type, @Nullable UUID playerId, Instant since) {
        if (type.assets().isEmpty()) {
            return Timeline.NOTHING;
        }
        List<AssetHistory.Period> history = assets.history(playerId, since).periods();
        var periods = new ArrayList<Timeline.Period>();
        Map<String, String> before = Map.of();
        for (int i = 0; i < history.size(); i++) {
            var hashes = new TreeMap<String, String>();
            for (Asset<?> asset : type.assets()) {
                hashes.put(asset.path(), firstReadable(asset, history.subList(i, history.size())));
            }
            if (!hashes.equals(before)) {
                periods.add(new Timeline.Period(
                        history.get(i).from(), version(type, hashes).at(since)));
            }
            before = hashes;
        }
        return periods.size() == 1 ? version(type, before) : new Timeline(List.copyOf(periods));
    }

    /** A file that today's game cannot parse gives way to the next that it can. The last has none to give way to. */
    private String firstReadable(Asset<?> asset, List<AssetHistory.Period> periods) {
        String hash = null;
        for (AssetHistory.Period period : periods) {
            hash = period.files().get(asset.path());
            if (assets.parses(asset, hash)) {
                break;
            }
        }
        return hash == null ? defaultHash(asset) : hash;
    }

    /** Defaults have a hash too, so that a world notices when new code ships another one. */
    private String defaultHash(Asset<?> asset) {
        return defaultHashes.computeIfAbsent(asset.path(), path -> Sha256.of(assets.bytes(path, null)));
    }
}
