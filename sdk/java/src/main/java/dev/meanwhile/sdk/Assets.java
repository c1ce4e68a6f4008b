package dev.meanwhile.sdk;

import dev.meanwhile.sdk.internal.Disk;
import dev.meanwhile.sdk.internal.Session;
import dev.meanwhile.sdk.internal.assets.DownloadFolder;
import dev.meanwhile.sdk.internal.assets.Installed;
import dev.meanwhile.sdk.internal.assets.Sync;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import okio.Okio;

/** The game's files: a download where there is one, and otherwise the shipped file. Reading needs no network. */
public final class Assets {

    /**
     * What a sync changed.
     *
     * @param changed paths with new bytes
     * @param removed paths that are the shipped file again, or are gone
     * @param bytesReceived of files and patches
     */
    public record Update(List<String> changed, List<String> removed, long bytesReceived) {
        public boolean isEmpty() {
            return changed.isEmpty() && removed.isEmpty();
        }
    }

    @FunctionalInterface
    public interface Progress {
        void received(long bytes, long expected);
    }

    private final DownloadFolder folder;
    private final ShippedFiles shipped;
    private final Sync.Build build;
    private final Sync sync;
    private final Consumer<Update> onChange;

    Assets(Session session, Disk disk, Path folder, Sync.Build build, ShippedFiles shipped, Consumer<Update> onChange) {
        this.folder = new DownloadFolder(disk, folder);
        this.shipped = shipped;
        this.build = build;
        this.sync = new Sync(session, disk, this.folder, build);
        this.onChange = onChange;
    }

    public InputStream open(String path) throws IOException {
        synchronized (folder) {
            Optional<Path> download = downloaded(path);
            return download.isPresent() ? Files.newInputStream(download.get()) : shipped.open(path);
        }
    }

    public byte[] read(String path) throws IOException {
        try (InputStream in = open(path)) {
            return Okio.buffer(Okio.source(in)).readByteArray();
        }
    }

    /** For loaders that want a file's name. Empty means: use the shipped file. It holds until the next sync. */
    public Optional<Path> downloaded(String path) {
        DownloadFolder.checkPath(path);
        return current().flatMap(installed -> folder.find(path));
    }

    /** The releases in use, lowest layer first. */
    public List<String> releases() {
        return current().map(Installed::releases).map(List::copyOf).orElse(List.of());
    }

    /** This player's group in each experiment, as of the last sync. */
    public Map<String, String> groups() {
        return current().map(Installed::groups).map(Map::copyOf).orElse(Map.of());
    }

    public Update sync() {
        return sync((bytes, expected) -> {});
    }

    /** Fetches what changed and switches to it all at once. After a failure the old files are still in use. */
    public Update sync(Progress progress) {
        try {
            Update update = sync.run(shipped.hashes(), shipped::open, progress);
            if (!update.isEmpty()) {
                onChange.accept(update);
            }
            return update;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A new build may ship something newer than an old download, so it uses none until it has synced. */
    private Optional<Installed> current() {
        return Optional.of(folder.state()).filter(installed -> installed.build().equals(build.name()));
    }
}
