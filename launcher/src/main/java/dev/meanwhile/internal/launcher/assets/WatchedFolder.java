package dev.meanwhile.internal.launcher.assets;

import dev.meanwhile.sdk.internal.Hashes;
import dev.meanwhile.sdk.internal.assets.AssetFiles;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;

/** Notices edits by looking, which unlike the system's notices is prompt on macOS and on shared drives too. */
final class WatchedFolder {
    /** Where there is a {@code ctime}, it shows an edit that kept the file's size and time. */
    private static final String STAMP =
            FileSystems.getDefault().supportedFileAttributeViews().contains("unix")
                    ? "unix:size,lastModifiedTime,ctime,ino"
                    : "size,lastModifiedTime,creationTime";

    record Entry(Path file, Map<String, Object> stamp) {}

    private final Path folder;
    private Map<Entry, String> hashes = Map.of();

    WatchedFolder(Path folder) {
        this.folder = folder;
    }

    /** By asset path. Two looks are equal if nothing was edited between them. */
    Map<String, Entry> look() throws IOException {
        var entries = new TreeMap<String, Entry>();
        for (var file : AssetFiles.in(folder).entrySet()) {
            entries.put(file.getKey(), new Entry(file.getValue(), Files.readAttributes(file.getValue(), STAMP)));
        }
        return entries;
    }

    /** Reads only the files that were edited since the last call. */
    Map<String, String> hashes(Map<String, Entry> look) throws IOException {
        var byEntry = new HashMap<Entry, String>();
        var byPath = new TreeMap<String, String>();
        for (var each : look.entrySet()) {
            String known = hashes.get(each.getValue());
            String hash = known == null ? Hashes.of(each.getValue().file()) : known;
            byEntry.put(each.getValue(), hash);
            byPath.put(each.getKey(), hash);
        }
        hashes = byEntry;
        return byPath;
    }
}
