package dev.meanwhile.engine.internal.world;

import dev.meanwhile.engine.Asset;
import java.util.Map;

/**
 * One version of every file that a game reads.
 *
 * @param hashes by path; stored with a world, so that it notices when it is served something else
 * @param files the parsed files, by path
 */
public record AssetVersion(Map<String, String> hashes, Map<String, Object> files) {
    public static final AssetVersion NOTHING = new AssetVersion(Map.of(), Map.of());

    @SuppressWarnings("unchecked") // A path has one parser.
    <T> T get(Asset<T> asset) {
        Object file = files.get(asset.path());
        if (file == null) {
            throw new IllegalStateException("Declare " + asset.path() + " with reads(...) before reading it");
        }
        return (T) file;
    }
}
