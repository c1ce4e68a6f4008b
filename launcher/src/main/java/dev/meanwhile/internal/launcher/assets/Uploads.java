package dev.meanwhile.internal.launcher.assets;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.launcher.AdminClient;
import dev.meanwhile.internal.launcher.Failure;
import dev.meanwhile.sdk.internal.Hashes;
import dev.meanwhile.sdk.internal.Threads;
import dev.meanwhile.sdk.internal.assets.AssetFiles;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import tools.jackson.databind.JsonNode;

/** Puts a folder's files on the platform, sending only the bytes that it lacks. */
final class Uploads {
    private static final int AT_ONCE = 4;

    /** @param hashes of every file, by path */
    record Done(Map<String, String> hashes, int uploaded, long bytes) {
        String summary() {
            return count(hashes.size(), "file") + "; uploaded " + uploaded + " (" + ProgressBar.bytes(bytes) + ")";
        }
    }

    private Uploads() {}

    static String count(int number, String thing) {
        return number + " " + thing + (number == 1 ? "" : "s");
    }

    /** Hashes every file: neither a size nor a time proves that one is unchanged. */
    static Done of(Path folder, AdminClient admin, PrintWriter err) throws IOException {
        Map<String, Path> files = AssetFiles.in(folder);
        if (files.isEmpty()) {
            throw new Failure(folder + " holds no files to publish (names that start with a dot are skipped).");
        }
        var hashes = new TreeMap<String, String>();
        try (var bar = new ProgressBar(err, "Hashing")) {
            long total = sizeOf(files.values());
            long done = 0;
            for (var file : files.entrySet()) {
                hashes.put(file.getKey(), Hashes.of(file.getValue()));
                done += Files.size(file.getValue());
                bar.show(done, total);
            }
        }
        return of(files, hashes, admin, err);
    }

    static Done of(Map<String, Path> files, Map<String, String> hashes, AdminClient admin, PrintWriter err) {
        var pathsByHash = new HashMap<String, String>();
        hashes.forEach((path, hash) -> pathsByHash.put(hash, path));
        var missing = new HashMap<String, Path>();
        for (JsonNode hash : admin.send("POST", "/admin/v1/blobs/missing", Map.of("hashes", pathsByHash.keySet()))
                .path("missing")) {
            missing.put(hash.asString(), requireNonNull(files.get(pathsByHash.get(hash.asString()))));
        }
        long total = sizeOf(missing.values());
        var sent = new AtomicLong();
        ExecutorService senders = Executors.newFixedThreadPool(AT_ONCE);
        try (var bar = new ProgressBar(err, "Uploading")) {
            LongConsumer progress = count -> bar.show(sent.addAndGet(count), total);
            missing.entrySet().stream()
                    .map(blob -> CompletableFuture.runAsync(
                            () -> upload(admin, blob.getKey(), blob.getValue(), progress), senders))
                    .toList()
                    .forEach(Threads::join);
        } finally {
            senders.shutdownNow();
        }
        return new Done(hashes, missing.size(), total);
    }

    private static void upload(AdminClient admin, String hash, Path file, LongConsumer progress) {
        try {
            admin.upload("/admin/v1/blobs/" + hash, file, progress);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (Failure e) {
            throw new Failure(e.exitCode(), file + " was not uploaded. " + e.getMessage());
        }
    }

    private static long sizeOf(Collection<Path> files) {
        return files.stream().mapToLong(file -> file.toFile().length()).sum();
    }
}
