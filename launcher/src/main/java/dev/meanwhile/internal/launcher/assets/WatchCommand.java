package dev.meanwhile.internal.launcher.assets;

import dev.meanwhile.internal.launcher.AdminClient;
import dev.meanwhile.internal.launcher.Failure;
import dev.meanwhile.internal.launcher.Remote;
import dev.meanwhile.sdk.internal.Hashes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "watch",
        description =
                "Gives a folder's files, and each saved edit, to your own devices and nobody else, until stopped.",
        footer = {"", "Example: meanwhile assets watch game/assets --player 5f0c7b1e-8a52-4c0e-9d55-0e6a1c2b3d4f"})
final class WatchCommand implements Callable<Integer> {
    private static final Duration INTERVAL = Duration.ofMillis(150);
    private static final Duration AFTER_OUTAGE = Duration.ofSeconds(2);

    @Parameters(paramLabel = "DIR", description = "The folder that you edit.")
    private Path folder = Path.of("");

    @Option(
            names = "--player",
            required = true,
            paramLabel = "ID",
            split = ",",
            description = "Who your devices are signed in as. \"assets sync\" prints its player.")
    private List<UUID> players = new ArrayList<>();

    @Mixin
    private Remote remote = new Remote();

    private final Deque<String> releases = new ArrayDeque<>();
    private Map<String, String> live = Map.of();
    private String prefix = "";
    private boolean stopped;

    @Override
    public Integer call() throws IOException, InterruptedException {
        AdminClient admin = remote.admin();
        prefix = "watch-" + Hashes.of(folder.toRealPath() + " " + players).substring(0, 8) + "-";
        // What a killed watch of this folder left behind goes with the first release of this one.
        admin.all("/admin/v1/releases").stream()
                .map(release -> release.path("name").asString())
                .filter(name -> name.startsWith(prefix))
                .forEach(releases::add);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(admin)));
        remote.err().println("Watching " + folder + ". Stop with Ctrl+C, which takes its files back.");

        var watched = new WatchedFolder(folder);
        Map<String, WatchedFolder.Entry> handled = null;
        Map<String, WatchedFolder.Entry> previous = watched.look();
        while (true) {
            Thread.sleep(INTERVAL.toMillis());
            try {
                Map<String, WatchedFolder.Entry> now = watched.look();
                // The same twice in a row, or an editor may still be writing.
                if (now.equals(previous) && !now.equals(handled) && tryToPublish(admin, now, watched.hashes(now))) {
                    handled = now;
                }
                previous = now;
            } catch (NoSuchFileException replacedMeanwhile) {
                if (Files.notExists(folder)) {
                    throw new NoSuchFileException(folder.toString());
                }
            }
        }
    }

    /** False if it is worth trying again with the same files. */
    private boolean tryToPublish(AdminClient admin, Map<String, WatchedFolder.Entry> look, Map<String, String> hashes)
            throws InterruptedException {
        try {
            publish(admin, look, hashes);
            return true;
        } catch (UncheckedIOException e) {
            remote.err().println("A file could not be read: " + e.getMessage());
            return true;
        } catch (Failure failure) {
            if (failure.exitCode() == Failure.NOT_ALLOWED) {
                throw failure;
            }
            remote.err().println(failure.getMessage());
            boolean outage = failure.exitCode() == Failure.UNREACHABLE;
            Thread.sleep(outage ? AFTER_OUTAGE.toMillis() : 0);
            return !outage;
        }
    }

    private synchronized void publish(
            AdminClient admin, Map<String, WatchedFolder.Entry> look, Map<String, String> hashes) {
        if (stopped || hashes.equals(live)) {
            return;
        }
        String name = prefix + Long.toString(System.currentTimeMillis(), 36);
        if (!hashes.isEmpty()) {
            var files = new HashMap<String, Path>();
            look.forEach((path, entry) -> files.put(path, entry.file()));
            Uploads.of(files, hashes, admin, remote.err());
            admin.send("POST", "/admin/v1/releases", Map.of("name", name, "files", hashes));
            releases.add(name);
            admin.send(
                    "PUT", Audience.path(name) + "/rollout", Map.of("percent", 0, "players", players, "force", true));
        }
        withdraw(admin, hashes.isEmpty() ? 0 : 1);
        List<String> changed = Stream.concat(hashes.keySet().stream(), live.keySet().stream())
                .filter(path -> !Objects.equals(hashes.get(path), live.get(path)))
                .distinct()
                .toList();
        live = hashes;
        remote.print(
                Map.of("release", name, "changed", changed),
                "Sent " + (changed.size() > 3 ? Uploads.count(changed.size(), "file") : String.join(", ", changed)));
    }

    private void withdraw(AdminClient admin, int keptNewest) {
        while (releases.size() > keptNewest) {
            try {
                admin.send("DELETE", Audience.path(releases.element()), null);
            } catch (Failure failure) {
                if (failure.exitCode() != Failure.REFUSED) {
                    throw failure;
                }
                // An operator has deleted it, or has rolled it out further.
                remote.err().println(failure.getMessage());
            }
            releases.remove();
        }
    }

    private synchronized void stop(AdminClient admin) {
        stopped = true;
        try {
            withdraw(admin, 0);
        } catch (Failure failure) {
            remote.err().println("The files stay on your devices until the next watch. " + failure.getMessage());
        }
    }
}
