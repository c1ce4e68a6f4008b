package dev.meanwhile.internal.asset.releases;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.engine.Asset;
import dev.meanwhile.internal.asset.Quoted;
import dev.meanwhile.internal.asset.blobs.BlobStore;
import dev.meanwhile.internal.asset.blobs.Hashes;
import dev.meanwhile.internal.platform.games.InstalledGames;
import dev.meanwhile.internal.platform.problems.Problem;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Everything that can be wrong with a list of files, found before any of it is stored. */
@Component
class FileListValidator {
    private final BlobStore blobs;
    private final ReleaseSettings settings;
    private final Map<String, Asset<?>> serverAssets = new HashMap<>();

    FileListValidator(BlobStore blobs, InstalledGames games, ReleaseSettings settings) {
        this.blobs = blobs;
        this.settings = settings;
        games.catalog().assets().forEach((path, asset) -> serverAssets.put(PathCollisions.fold(path), asset));
    }

    /** By path, with their sizes. Their blobs are safe from collection for a while. */
    List<AssetFile> files(Map<String, ? extends @Nullable String> listed) {
        if (listed.size() > settings.files()) {
            throw new Problem(
                    413,
                    "too_many_files",
                    "The list has " + listed.size() + " files, and the limit is " + settings.files() + ".");
        }
        var hashes = new TreeMap<String, String>();
        listed.forEach((path, hash) -> {
            AssetPaths.check(path);
            if (hash != null) {
                hashes.put(path, Hashes.check(hash));
            }
        });
        AssetPaths.checkTogether(hashes.keySet());
        Map<String, Long> sizes = blobs.keep(hashes.values());
        return listed.keySet().stream()
                .sorted()
                .map(path -> sized(path, hashes.get(path), sizes))
                .toList();
    }

    /** Every path that an installed game reads. */
    List<String> serverPaths() {
        return serverAssets.values().stream().map(Asset::path).sorted().toList();
    }

    /** The paths that the server reads, each of which has passed its game's parser. */
    Set<String> serverPaths(Collection<AssetFile> files, Target target) {
        var paths = new HashSet<String>();
        for (AssetFile file : files) {
            Asset<?> asset = serverAssets.get(PathCollisions.fold(file.path()));
            if (asset != null) {
                checkServerFile(asset, file, target);
                paths.add(file.path());
            }
        }
        return paths;
    }

    private void checkServerFile(Asset<?> asset, AssetFile file, Target target) {
        if (!asset.path().equals(file.path())) {
            throw AssetPaths.refused(file.path(), "the server reads it as " + Quoted.of(asset.path()));
        }
        if (!target.isAll()) {
            throw Problem.invalid(
                    "targeted_server_file",
                    "The server reads " + file.path()
                            + " and knows no platform or build, so a release with a target cannot hold it.");
        }
        if (file.size() > settings.serverFileSize().toBytes()) {
            throw Problem.tooLarge(
                    file.path() + ", which the server reads,",
                    settings.serverFileSize().toBytes());
        }
        if (file.sha256() != null) {
            byte[] bytes = blobs.read(file.sha256());
            try {
                Object unused = asset.parser().apply(bytes);
            } catch (RuntimeException e) {
                throw Problem.invalid(
                                "invalid_asset", file.path() + ": " + requireNonNullElse(e.getMessage(), e.toString()))
                        .with("path", file.path());
            }
        }
    }

    private static AssetFile sized(String path, @Nullable String hash, Map<String, Long> sizes) {
        if (hash == null) {
            return new AssetFile(path, null, 0);
        }
        Long size = sizes.get(hash);
        if (size == null) {
            throw Problem.invalid(
                    "missing_blob", "The blob " + hash + " of " + Quoted.of(path) + " has not been uploaded.");
        }
        return new AssetFile(path, hash, size);
    }
}
