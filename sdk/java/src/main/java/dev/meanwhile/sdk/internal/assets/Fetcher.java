package dev.meanwhile.sdk.internal.assets;

import static java.util.Objects.requireNonNull;

import com.davidehrmann.vcdiff.VCDiffDecoderBuilder;
import dev.meanwhile.sdk.MeanwhileException;
import dev.meanwhile.sdk.internal.Backoff;
import dev.meanwhile.sdk.internal.Disk;
import dev.meanwhile.sdk.internal.Hashes;
import dev.meanwhile.sdk.internal.Http;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongConsumer;
import okhttp3.Request;
import okhttp3.Response;
import okio.BufferedSource;
import okio.Okio;

/** Gets one file's bytes by the cheapest way that works: from this device, by a patch, or whole. */
final class Fetcher {

    /** Bytes that the device is thought to have. */
    @FunctionalInterface
    interface Local {
        InputStream open() throws IOException;
    }

    private static final int CHUNK = 64 * 1024;
    /** Patching holds the old file and the new in memory, each more than once. */
    private static final long LARGEST_PATCHED = Math.min(Runtime.getRuntime().maxMemory() / 8, 1 << 30);

    private final Http http;
    private final Disk disk;
    private final Map<String, Local> local;
    private final LongConsumer received;

    /** @param local by SHA-256 */
    Fetcher(Http http, Disk disk, Map<String, Local> local, LongConsumer received) {
        this.http = http;
        this.disk = disk;
        this.local = new ConcurrentHashMap<>(local);
        this.received = received;
    }

    /** Leaves verified bytes in {@code target}, carrying on from whatever an earlier try left there. */
    void fetch(Plan.Download file, Path target) throws IOException {
        boolean done = holds(target, file) || copied(file, target) || patched(file, target);
        if (!done && Files.exists(target)) {
            done = downloaded(file, target);
        }
        if (!done && !downloaded(file, target)) {
            throw new MeanwhileException("bad_download", "The bytes of " + file.path() + " do not match their hash.");
        }
        disk.flush(target);
        local.put(file.sha256(), () -> Files.newInputStream(target));
    }

    private boolean downloaded(Plan.Download file, Path target) throws IOException {
        download(file.url(), file.size(), target);
        return keepIfRight(target, file);
    }

    private boolean copied(Plan.Download file, Path target) throws IOException {
        Local same = local.get(file.sha256());
        if (same == null) {
            return false;
        }
        disk.delete(target);
        try (InputStream in = same.open();
                OutputStream out = disk.append(target)) {
            Okio.buffer(Okio.source(in)).readAll(Okio.sink(out));
        } catch (IOException gone) {
            disk.delete(target);
        }
        return keepIfRight(target, file);
    }

    private boolean patched(Plan.Download file, Path target) throws IOException {
        Plan.Patch patch = file.patch();
        Local base = patch == null ? null : local.get(patch.base());
        if (patch == null || base == null || file.size() > LARGEST_PATCHED || Files.exists(target)) {
            return false;
        }
        Path delta = target.resolveSibling(target.getFileName() + "-" + Hashes.of(patch.url()));
        try {
            download(patch.url(), patch.size(), delta);
            apply(base, delta, file.size(), target);
        } catch (IOException | RuntimeException e) {
            if (e instanceof MeanwhileException failure && failure.isTemporary()) {
                throw failure;
            }
            disk.delete(target);
        }
        disk.delete(delta);
        return keepIfRight(target, file);
    }

    /** One at a time, to bound memory. */
    private synchronized void apply(Local base, Path delta, long size, Path target) throws IOException {
        try (BufferedSource old = Okio.buffer(Okio.source(base.open()));
                OutputStream out = disk.append(target)) {
            if (old.request(LARGEST_PATCHED + 1)) {
                throw new IOException("The base is too large to patch here");
            }
            VCDiffDecoderBuilder.builder()
                    .withMaxTargetFileSize(size)
                    .withMaxTargetWindowSize((int) size)
                    .buildSimple()
                    .decode(old.readByteArray(), Files.readAllBytes(delta), out);
        }
    }

    private void download(String url, long size, Path target) throws IOException {
        disk.append(target).close();
        Backoff backoff = http.backoff();
        long furthest = Files.size(target);
        while (Files.size(target) < size) {
            try {
                downloadRest(url, size, target);
                return;
            } catch (MeanwhileException e) {
                if (Files.size(target) > furthest) {
                    furthest = Files.size(target);
                    backoff.reset();
                }
                backoff.pauseOrThrow(e);
            }
        }
    }

    /** The disk's failures are an {@code IOException}, and the network's are not. */
    private void downloadRest(String url, long size, Path target) throws IOException {
        long have = Files.size(target);
        var request = new Request.Builder().url(http.resolve(url));
        try (Response response = http.open(have == 0 ? request : request.header("Range", "bytes=" + have + "-"))) {
            if (response.code() != 206) {
                disk.delete(target);
                have = 0;
            }
            InputStream in = requireNonNull(response.body()).byteStream();
            byte[] chunk = new byte[CHUNK];
            try (OutputStream out = disk.append(target)) {
                while (have < size) {
                    int count = read(in, chunk, (int) Math.min(CHUNK, size - have));
                    out.write(chunk, 0, count);
                    have += count;
                    received.accept(count);
                }
            }
        }
    }

    private int read(InputStream in, byte[] chunk, int most) {
        try {
            int count = in.read(chunk, 0, most);
            if (count < 0) {
                throw new EOFException("The download ended early");
            }
            return count;
        } catch (IOException e) {
            throw http.offline(e);
        }
    }

    private boolean keepIfRight(Path target, Plan.Download file) throws IOException {
        boolean right = holds(target, file);
        if (!right) {
            disk.delete(target);
        }
        return right;
    }

    private static boolean holds(Path target, Plan.Download file) throws IOException {
        return Files.exists(target)
                && Files.size(target) == file.size()
                && Hashes.of(target).equals(file.sha256());
    }
}
