package dev.meanwhile.engine.internal.local;

import dev.meanwhile.engine.Asset;
import dev.meanwhile.engine.internal.Digests;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.world.AssetVersion;
import dev.meanwhile.engine.internal.world.Timeline;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The files of a world that has no asset-service: the defaults in the game's jar, unless overridden. */
public final class LocalFiles {
    private final WorldType type;
    private final Map<String, byte[]> current;
    private final Map<Map<String, String>, AssetVersion> versions = new HashMap<>();

    LocalFiles(WorldType type, Map<String, byte[]> overrides) {
        this.type = type;
        this.current = new HashMap<>(overrides);
    }

    /** Throws what the file's parser throws, and then changes nothing. */
    void override(String path, byte[] file) {
        Asset<?> asset = type.assets().stream()
                .filter(read -> read.path().equals(path))
                .findAny()
                .orElseThrow(() -> new IllegalArgumentException(type.name() + " does not read " + path));
        Object unused = asset.parser().apply(file);
        current.put(path, file);
    }

    public Timeline timeline() {
        var hashes = new TreeMap<String, String>();
        for (Asset<?> asset : type.assets()) {
            byte[] file = current.computeIfAbsent(asset.path(), this::shipped);
            hashes.put(asset.path(), HexFormat.of().formatHex(Digests.sha256().digest(file)));
        }
        return Timeline.always(versions.computeIfAbsent(hashes, ignored -> new AssetVersion(hashes, parsed())));
    }

    /** As {@link #timeline}, but for one file. */
    Timeline timelineWith(String path, byte[] file) {
        Map<String, byte[]> usual = Map.copyOf(current);
        override(path, file);
        Timeline special = timeline();
        current.putAll(usual);
        return special;
    }

    /** A version that was served before. */
    public AssetVersion version(Map<String, String> hashes) {
        AssetVersion served = versions.get(hashes);
        if (served == null) {
            throw new IllegalArgumentException("The replay was played with other files: " + hashes);
        }
        return served;
    }

    private Map<String, Object> parsed() {
        return type.assets().stream()
                .distinct()
                .collect(Collectors.toMap(Asset::path, asset -> asset.parser().apply(current.get(asset.path()))));
    }

    private byte[] shipped(String path) {
        try (InputStream in = type.rules().getClass().getResourceAsStream("/assets/" + path)) {
            if (in == null) {
                throw new IllegalArgumentException("assets/" + path + " is not in the game's jar");
            }
            return in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
