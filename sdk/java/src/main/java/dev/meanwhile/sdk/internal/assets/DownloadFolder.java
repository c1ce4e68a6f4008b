package dev.meanwhile.sdk.internal.assets;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.sdk.MeanwhileException;
import dev.meanwhile.sdk.internal.Disk;
import dev.meanwhile.sdk.internal.Hashes;
import dev.meanwhile.sdk.internal.StateFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;

/**
 * Downloaded files at their asset paths. New files wait in a staging folder, and one write of the state switches to
 * all of them. Moving them into place comes after that, and a reader gets the same bytes before, during and after it,
 * so a kill at any point leaves one whole release.
 */
public final class DownloadFolder {
    public static final String OWN = ".meanwhile";

    private final Disk disk;
    private final Path root;
    private final Path staging;
    private final StateFile<Installed> stateFile;
    /** Hash, size and time of the files that this run has hashed, by path. */
    private final Map<String, String> checked = new HashMap<>();

    private volatile Installed state;

    public DownloadFolder(Disk disk, Path root) {
        this.disk = disk;
        this.root = root.toAbsolutePath().normalize();
        this.staging = this.root.resolve(OWN).resolve("staging");
        this.stateFile = new StateFile<>(disk, this.root.resolve(OWN).resolve("assets.json"), Installed.class);
        this.state = stateFile.read().orElse(Installed.NOTHING);
    }

    /** Refuses a path that could name something outside a folder, or among the SDK's own files. */
    public static String checkPath(String path) {
        boolean escapes = Arrays.stream(path.split("/", -1)).anyMatch(name -> name.matches("[. ]*"));
        boolean own = path.toLowerCase(Locale.ROOT).matches("\\.meanwhile[. ]*(/.*)?");
        if (escapes || own || path.chars().anyMatch(c -> c == '\\' || c == ':' || c < ' ')) {
            throw new MeanwhileException("invalid_path", "\"" + path + "\" is not an asset's path.");
        }
        return path;
    }

    public Installed state() {
        return state;
    }

    /** Where the bytes are now. Hold this object's monitor until the file is open, or a switch may move it. */
    public synchronized Optional<Path> find(String path) {
        String sha256 = state.files().get(path);
        if (sha256 == null) {
            return Optional.empty();
        }
        boolean waiting = state.arriving().contains(path) && Files.exists(staged(path, sha256));
        return Optional.of(waiting ? staged(path, sha256) : place(path)).filter(Files::isRegularFile);
    }

    /** Keeps other processes' syncs out, and finishes a switch that a kill interrupted. */
    Closeable lock() throws IOException {
        Files.createDirectories(staging);
        var file = new RandomAccessFile(root.resolve(OWN).resolve("lock").toFile(), "rw");
        try {
            if (!tryLock(file)) {
                throw new MeanwhileException("sync_running", "Another sync is using " + root + ".");
            }
            synchronized (this) {
                state = stateFile.read().orElse(Installed.NOTHING);
                settle();
            }
            return file;
        } catch (IOException | RuntimeException e) {
            file.close();
            throw e;
        }
    }

    /** The downloads that are still as they arrived. Each is hashed once a run, and again if it seems changed. */
    Map<String, String> intact() throws IOException {
        var intact = new TreeMap<String, String>();
        for (var entry : state.files().entrySet()) {
            if (isIntact(entry.getKey(), entry.getValue())) {
                intact.put(entry.getKey(), entry.getValue());
            }
        }
        return intact;
    }

    private boolean isIntact(String path, String sha256) throws IOException {
        Path file = place(path);
        if (!Files.isRegularFile(file)) {
            return false;
        }
        String stamp = sha256 + " " + Files.size(file) + " " + Files.getLastModifiedTime(file);
        if (stamp.equals(checked.remove(path)) || Hashes.of(file).equals(sha256)) {
            checked.put(path, stamp);
            return true;
        }
        return false;
    }

    /** The same name on every run, so that a download can be resumed. */
    Path staged(String path, String sha256) {
        return staging.resolve(Hashes.of(sha256 + path));
    }

    /** @param arrived the paths of {@code next} that are staged and verified */
    synchronized void switchTo(Installed next, Set<String> arrived) throws IOException {
        var leaving = new TreeMap<>(state.files());
        leaving.keySet().removeIf(path -> next.files().containsKey(path) && !arrived.contains(path));
        arrived.forEach(this::place);
        keep(next.withPending(leaving, arrived));
        settle();
        for (Path leftover : disk.entriesOf(staging)) {
            disk.delete(leftover);
        }
    }

    private void settle() throws IOException {
        remove(state.leaving());
        // Recorded before anything arrives: deleting again after a kill would take the new file of the same name.
        keep(state.withPending(Map.of(), state.arriving()));
        for (String path : state.arriving()) {
            Path staged = staged(path, requireNonNull(state.files().get(path)));
            if (Files.exists(staged)) {
                clearTheWay(place(path));
                disk.move(staged, place(path));
            }
        }
        keep(state.withPending(Map.of(), Set.of()));
    }

    /** A file with other bytes is someone else's by now, and stays. */
    private void remove(Map<String, String> files) throws IOException {
        var deepestFirst = new TreeSet<Path>(Comparator.reverseOrder());
        for (var entry : files.entrySet()) {
            Path file = place(entry.getKey());
            if (!obstacleAbove(file).isPresent()) {
                if (!Files.isSymbolicLink(file) && isIntact(entry.getKey(), entry.getValue())) {
                    disk.delete(file);
                }
                for (Path folder = file.getParent();
                        folder != null && !folder.equals(root);
                        folder = folder.getParent()) {
                    deepestFirst.add(folder);
                }
            }
            checked.remove(entry.getKey());
        }
        for (Path folder : deepestFirst) {
            if (Files.isDirectory(folder) && disk.entriesOf(folder).isEmpty()) {
                disk.delete(folder);
            }
        }
    }

    /** Whatever is still in the way was put there by someone else, so it is set aside and never deleted. */
    private void clearTheWay(Path file) throws IOException {
        Path obstacle = obstacleAbove(file).orElse(file);
        if (Files.exists(obstacle, LinkOption.NOFOLLOW_LINKS)) {
            Path aside = root.resolve(OWN)
                    .resolve("set-aside")
                    .resolve(UUID.randomUUID().toString());
            disk.move(obstacle, aside.resolve(root.relativize(obstacle)));
        }
    }

    /** A file or a link, where the path needs a folder. */
    private Optional<Path> obstacleAbove(Path file) {
        Path folder = root;
        for (Path name : root.relativize(file)) {
            folder = folder.resolve(name);
            if (!folder.equals(file) && (Files.isSymbolicLink(folder) || Files.isRegularFile(folder))) {
                return Optional.of(folder);
            }
        }
        return Optional.empty();
    }

    private Path place(String path) {
        try {
            return root.resolve(checkPath(path));
        } catch (InvalidPathException e) {
            throw new MeanwhileException("invalid_path", "This system cannot name a file \"" + path + "\".", e);
        }
    }

    private void keep(Installed next) {
        if (!next.equals(state)) {
            stateFile.write(next);
            state = next;
        }
    }

    private static boolean tryLock(RandomAccessFile file) throws IOException {
        try {
            return file.getChannel().tryLock() != null;
        } catch (OverlappingFileLockException e) {
            return false;
        }
    }
}
