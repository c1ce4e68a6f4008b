package dev.meanwhile.internal.platform.assets;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.meanwhile.engine.Asset;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.calls.Neighbours;
import dev.meanwhile.internal.platform.games.InstalledGames;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Asks asset-service what a player is served. When it cannot say, this throws a 503 and never guesses. */
@Component
public class ServedAssets {

    private record Version(String path, @Nullable String sha256) {}

    private static final int PARSED_FILES_KEPT = 256;

    private final Neighbours neighbours;
    private final InstalledGames games;

    private final Cache<Version, Object> parsed =
            Caffeine.newBuilder().maximumSize(PARSED_FILES_KEPT).build();

    ServedAssets(Neighbours neighbours, InstalledGames games) {
        this.neighbours = neighbours;
        this.games = games;
    }

    /** Follows a change at once: the timeline's lead is for worlds, which keep a copy of their history. */
    public <T> T current(Asset<T> asset, UUID playerId) {
        AssetHistory.Period now = ask("?player=" + playerId).periods().get(0);
        return parsed(asset, now.files().get(asset.path()));
    }

    public AssetHistory history(@Nullable UUID playerId, Instant since) {
        return ask("?since=" + since + (playerId == null ? "" : "&player=" + playerId));
    }

    private AssetHistory ask(String query) {
        return neighbours.get(Service.ASSET, "/internal/assets/history" + query, AssetHistory.class);
    }

    /** One version of a file, shared by all who read it; a null hash is the default. */
    @SuppressWarnings("unchecked") // A path has one parser.
    public <T> T parsed(Asset<T> asset, @Nullable String sha256) {
        return (T) parsed.get(
                new Version(asset.path(), sha256), ignored -> asset.parser().apply(bytes(asset.path(), sha256)));
    }

    public byte[] bytes(String path, @Nullable String sha256) {
        return sha256 == null
                ? games.defaultAsset(path).orElseThrow()
                : neighbours.getBytes(Service.ASSET, "/internal/blobs/" + sha256);
    }
}
