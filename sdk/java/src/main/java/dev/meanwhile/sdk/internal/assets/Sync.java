package dev.meanwhile.sdk.internal.assets;

import com.google.gson.JsonObject;
import dev.meanwhile.sdk.Assets;
import dev.meanwhile.sdk.MeanwhileException;
import dev.meanwhile.sdk.ShippedFiles;
import dev.meanwhile.sdk.internal.Disk;
import dev.meanwhile.sdk.internal.Hashes;
import dev.meanwhile.sdk.internal.Http;
import dev.meanwhile.sdk.internal.Json;
import dev.meanwhile.sdk.internal.Session;
import dev.meanwhile.sdk.internal.Threads;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;

/** Brings a download folder to what the server says this player should have. */
public final class Sync {
    private static final int PARALLEL_DOWNLOADS = 4;

    /** @param keys the asset keys to trust; with none, the server is asked for its own */
    public record Build(String platform, String number, List<String> keys) {
        public String name() {
            return platform + " " + number;
        }
    }

    private final Http http;
    private final Disk disk;
    private final DownloadFolder folder;
    private final Build build;
    private final Planner planner;

    public Sync(Session session, Disk disk, DownloadFolder folder, Build build) {
        this.http = session.http();
        this.disk = disk;
        this.folder = folder;
        this.build = build;
        this.planner = new Planner(session, build.keys());
    }

    public synchronized Assets.Update run(
            Map<String, String> shipped, ShippedFiles.Opener opener, Assets.Progress progress) throws IOException {
        Closeable lock = folder.lock();
        try (lock) {
            Installed before = folder.state();
            Map<String, String> intact = folder.intact();
            String shippedHash = Hashes.of(Json.GSON.toJson(shipped));
            boolean asLeft = before.build().equals(build.name())
                    && before.shipped().equals(shippedHash)
                    && before.files().equals(intact);
            Plan plan = (asLeft ? askByDigest(before.digest()) : Optional.<Plan>empty())
                    .orElseGet(() -> ask("shipped", shipped, "downloaded", intact));

            var local = new HashMap<String, Fetcher.Local>();
            shipped.forEach((path, sha256) -> local.put(sha256, () -> opener.open(path)));
            intact.forEach((path, sha256) -> local.put(sha256, () -> openDownloaded(path)));
            long received = stage(plan.download(), local, progress);

            var files = new TreeMap<>(intact);
            var arrived = new TreeSet<String>();
            plan.remove().forEach(files::remove);
            for (Plan.Download file : plan.download()) {
                files.put(file.path(), file.sha256());
                arrived.add(file.path());
            }
            folder.switchTo(installed(plan, shippedHash, files), arrived);
            return update(before, files, arrived, received);
        }
    }

    private Installed installed(Plan plan, String shipped, Map<String, String> files) {
        return new Installed(
                build.name(), shipped, plan.digest(), plan.releases(), plan.groups(), files, Map.of(), Set.of());
    }

    private Assets.Update update(Installed before, Map<String, String> files, Set<String> arrived, long received) {
        // A new build was not using the downloads that it keeps, so to the game they are new too.
        boolean sameBuild = before.build().equals(build.name());
        var removed = new TreeSet<>(before.files().keySet());
        removed.removeAll(files.keySet());
        return new Assets.Update(List.copyOf(sameBuild ? arrived : files.keySet()), List.copyOf(removed), received);
    }

    private InputStream openDownloaded(String path) throws IOException {
        return Files.newInputStream(folder.find(path).orElseThrow(() -> new NoSuchFileException(path)));
    }

    private Optional<Plan> askByDigest(String digest) {
        try {
            return Optional.of(ask("digest", digest));
        } catch (MeanwhileException e) {
            if (e.code().equals("files_needed")) {
                return Optional.empty();
            }
            throw e;
        }
    }

    private Plan ask(Object... members) {
        JsonObject request = Json.object(members);
        request.addProperty("platform", build.platform());
        request.addProperty("build", build.number());
        return planner.ask(request);
    }

    /** Gives the number of bytes that came over the network. */
    private long stage(List<Plan.Download> files, Map<String, Fetcher.Local> local, Assets.Progress progress)
            throws IOException {
        // Paths with the same bytes stay together, so that the bytes are fetched once.
        Collection<List<Plan.Download>> alike = files.stream()
                .collect(Collectors.groupingBy(Plan.Download::sha256, LinkedHashMap::new, Collectors.toList()))
                .values();
        long expected = alike.stream()
                .map(same -> same.get(0))
                .filter(file -> !local.containsKey(file.sha256()))
                .mapToLong(file ->
                        file.patch() == null ? file.size() : file.patch().size())
                .sum();
        var received = new AtomicLong();
        var fetcher = new Fetcher(http, disk, local, count -> {
            synchronized (received) {
                long total = received.addAndGet(count);
                progress.received(total, Math.max(total, expected));
            }
        });
        var waiting = new ConcurrentLinkedQueue<>(alike);
        inParallel(Math.min(PARALLEL_DOWNLOADS, alike.size()), () -> {
            try {
                for (List<Plan.Download> same = waiting.poll(); same != null; same = waiting.poll()) {
                    for (Plan.Download file : same) {
                        fetcher.fetch(file, folder.staged(file.path(), file.sha256()));
                    }
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            } finally {
                waiting.clear();
            }
        });
        return received.get();
    }

    /** Waits for every worker even if one fails, so that none writes after the folder's lock is gone. */
    private static void inParallel(int workers, Runnable work) {
        CompletableFuture<?>[] running = new CompletableFuture<?>[workers];
        Arrays.setAll(running, i -> CompletableFuture.runAsync(work, Threads.named("meanwhile-download")));
        Threads.join(CompletableFuture.allOf(running));
    }
}
