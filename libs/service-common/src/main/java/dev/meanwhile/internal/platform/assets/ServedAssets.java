package dev.meanwhile.internal.platform.assets;

import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.meanwhile.engine.Asset;
import dev.meanwhile.internal.platform.games.InstalledGames;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Asks asset-service what a player is served. When it cannot say, this throws a 503 and never guesses. */
@Component
public class ServedAssets {

    private record Version(String path, @Nullable String sha256) {}

    /** Kept like a parsed file, so that the blob is not fetched for every world that lived through it. */
    private record Unreadable(String cause) {}

    private static final Logger log = LoggerFactory.getLogger(ServedAssets.class);
    private static final int PARSED_FILES_KEPT = 256;

    private final AssetClient assets;
    private final InstalledGames games;

    private final Cache<Version, Object> parsed =
            Caffeine.newBuilder().maximumSize(PARSED_FILES_KEPT).build();

    public ServedAssets(AssetClient assets, InstalledGames games) {
        this.assets = assets;
        this.games = games;
    }

    /** Follows a change at once: the timeline's lead is for worlds, which keep a copy of their history. */
    public <T> T current(Asset<T> asset, UUID playerId) {
        AssetHistory.Period now = assets.history(playerId, null).periods().get(0);
        return parsed(asset, now.files().get(asset.path()));
    }

    public AssetHistory history(@Nullable UUID playerId, Instant since) {
        return assets.history(playerId, since);
    }

    /** What the installed games cannot parse of the files in force. */
    public List<FilesInForce.Fault> faults() {
        return assets.filesInForce().faults(games.catalog().assets(), assets::blob);
    }

    /** False for a file that was published for another version of the game. */
    public boolean parses(Asset<?> asset, @Nullable String sha256) {
        return !(read(asset, sha256) instanceof Unreadable);
    }

    /** One version of a file, shared by all who read it; a null hash is the default. */
    @SuppressWarnings("unchecked") // A path has one parser.
    public <T> T parsed(Asset<T> asset, @Nullable String sha256) {
        Object file = read(asset, sha256);
        if (file instanceof Unreadable unreadable) {
            throw Problem.unavailable(
                    "unreadable_asset",
                    "This version of the game cannot read the " + asset.path() + " that a release serves: "
                            + unreadable.cause());
        }
        return (T) file;
    }

    public byte[] bytes(String path, @Nullable String sha256) {
        return sha256 == null ? games.defaultAsset(path).orElseThrow() : assets.blob(sha256);
    }

    private Object read(Asset<?> asset, @Nullable String sha256) {
        return parsed.get(new Version(asset.path(), sha256), ignored -> {
            byte[] file = bytes(asset.path(), sha256);
            try {
                return asset.parser().apply(file);
            } catch (RuntimeException e) {
                String cause = requireNonNullElse(e.getMessage(), e.toString());
                log.warn("The game cannot read version {} of {}: {}", sha256, asset.path(), cause);
                return new Unreadable(cause);
            }
        });
    }
}
