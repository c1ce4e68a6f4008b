package dev.meanwhile.sdk;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.sdk.internal.Hashes;
import dev.meanwhile.sdk.internal.assets.AssetFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The asset files that came with the game's build. */
public final class ShippedFiles {

    /** Such as Android's {@code AssetManager::open}. */
    @FunctionalInterface
    public interface Opener {
        InputStream open(String path) throws IOException;
    }

    private final @Nullable Path folder;
    private final Opener opener;
    private @Nullable Map<String, String> hashes;

    private ShippedFiles(@Nullable Path folder, @Nullable Map<String, String> hashes, Opener opener) {
        this.folder = folder;
        this.hashes = hashes;
        this.opener = opener;
    }

    /** Hashes the folder's files at the first sync of each run. */
    public static ShippedFiles in(Path folder) {
        return new ShippedFiles(folder, null, path -> Files.newInputStream(folder.resolve(path)));
    }

    /**
     * For files in a package, or too many to hash at each run.
     *
     * @param hashes SHA-256 by path, as {@code meanwhile assets register-build --manifest} writes them
     */
    public static ShippedFiles of(Map<String, String> hashes, Opener opener) {
        return new ShippedFiles(null, new TreeMap<>(hashes), opener);
    }

    public static ShippedFiles none() {
        return of(Map.of(), path -> {
            throw new NoSuchFileException(path);
        });
    }

    InputStream open(String path) throws IOException {
        return opener.open(path);
    }

    synchronized Map<String, String> hashes() throws IOException {
        if (hashes == null) {
            var found = new TreeMap<String, String>();
            for (var file : AssetFiles.in(requireNonNull(folder)).entrySet()) {
                found.put(file.getKey(), Hashes.of(file.getValue()));
            }
            hashes = found;
        }
        return hashes;
    }
}
