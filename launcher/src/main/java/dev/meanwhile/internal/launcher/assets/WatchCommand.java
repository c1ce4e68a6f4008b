package dev.meanwhile.internal.launcher.assets;

import dev.meanwhile.internal.launcher.AdminClient;
import dev.meanwhile.internal.launcher.ConnectionOptions;
import dev.meanwhile.internal.launcher.Failure;
import dev.meanwhile.sdk.internal.Hashes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(
        name = "watch",
        description =
                "Gives a folder's files, and each saved edit, to your own devices and nobody else, until stopped.",
        footer = {"", "Example: meanwhile assets watch game/assets"})
final class WatchCommand implements Callable<Integer> {
    private static final Duration INTERVAL = Duration.ofMillis(150);
    private static final Duration AFTER_OUTAGE = Duration.ofSeconds(2);

    private record Look(Map<String, WatchedFolder.Entry> files, Set<UUID> players) {}

    /** The platform keeps every release with a file that the server reads, so no other edit may republish those. */
    private record Layers(AdminClient admin, WatchedLayer forDevices, WatchedLayer forServer) {}

    @Parameters(paramLabel = "DIR", description = "The folder that you edit.")
    private Path folder = Path.of("");

    @Option(
            names = "--player",
            paramLabel = "ID",
            split = ",",
            description = "Who your devices are signed in as (default: the guests of \"assets sync\" on this machine).")
    private List<UUID> named = new ArrayList<>();

    @Mixin
    private ConnectionOptions remote = new ConnectionOptions();

    private boolean stopped;

    @Override
    public Integer call() throws IOException, InterruptedException {
        Layers layers = layers();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(layers)));
        remote.err().println("Watching " + folder + ". Stop with Ctrl+C, which takes its files back.");

        var watched = new WatchedFolder(folder);
        LocalGuests guests = LocalGuests.of(remote.url());
        Look handled = null;
        Look previous = null;
        while (true) {
            try {
                var now = new Look(watched.look(), named.isEmpty() ? guests.all() : Set.copyOf(named));
                if (previous == null || !now.players().equals(previous.players())) {
                    announce(now.players());
                }
                // The same twice in a row, or an editor may still be writing.
                if (now.equals(previous)
                        && !now.equals(handled)
                        && tryToPublish(layers, now, watched.hashes(now.files()))) {
                    handled = now;
                }
                previous = now;
            } catch (NoSuchFileException replacedMeanwhile) {
                if (Files.notExists(folder)) {
                    throw new NoSuchFileException(folder.toString());
                }
            }
            Thread.sleep(INTERVAL.toMillis());
        }
    }

    private Layers layers() throws IOException {
        AdminClient admin = remote.admin();
        String whose = named.isEmpty() ? System.getProperty("user.name", "") : named.toString();
        String prefix = "watch-" + Hashes.of(folder.toRealPath() + " " + whose).substring(0, 8);
        List<String> existing = admin.all("/admin/v1/releases").stream()
                .map(release -> release.path("name").asString())
                .toList();
        return new Layers(
                admin,
                new WatchedLayer(remote, admin, prefix + "-device-", existing),
                new WatchedLayer(remote, admin, prefix + "-server-", existing));
    }

    private void announce(Set<UUID> players) {
        String howToAddOne = "No device gets the files yet. Run \"meanwhile assets sync DIR --follow\" beside this,"
                + " or start again with --player ID.";
        remote.err()
                .println(
                        players.isEmpty()
                                ? howToAddOne
                                : "Edits go to " + Uploads.count(players.size(), "player") + ".");
    }

    /** False if it is worth trying again with the same files. */
    private boolean tryToPublish(Layers layers, Look look, Map<String, String> hashes) throws InterruptedException {
        try {
            publish(layers, look, look.players().isEmpty() ? Map.of() : hashes);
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

    private synchronized void publish(Layers layers, Look look, Map<String, String> hashes) {
        if (stopped) {
            return;
        }
        var files = new HashMap<String, Path>();
        look.files().forEach((path, entry) -> files.put(path, entry.file()));
        var forDevices = new TreeMap<>(hashes);
        var forServer = new TreeMap<String, String>();
        for (JsonNode path : layers.admin().get("/admin/v1/assets/server-files").path("items")) {
            String hash = forDevices.remove(path.asString());
            if (hash != null) {
                forServer.put(path.asString(), hash);
            }
        }
        layers.forDevices().show(files, forDevices, look.players());
        layers.forServer().show(files, forServer, look.players());
    }

    private synchronized void stop(Layers layers) {
        stopped = true;
        try {
            layers.forDevices().withdraw();
            layers.forServer().withdraw();
        } catch (Failure failure) {
            remote.err().println("The files stay on your devices until the next watch. " + failure.getMessage());
        }
    }
}
