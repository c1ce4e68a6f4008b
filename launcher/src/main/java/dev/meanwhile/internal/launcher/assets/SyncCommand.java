package dev.meanwhile.internal.launcher.assets;

import dev.meanwhile.internal.launcher.ConnectionOptions;
import dev.meanwhile.internal.launcher.Failure;
import dev.meanwhile.internal.launcher.Guests;
import dev.meanwhile.sdk.Assets;
import dev.meanwhile.sdk.Meanwhile;
import dev.meanwhile.sdk.MeanwhileException;
import dev.meanwhile.sdk.ShippedFiles;
import dev.meanwhile.sdk.internal.assets.DownloadFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "sync",
        description =
                "Acts as a device: makes DIR its download folder, with a guest of its own, and brings it up to date.",
        footer = {"", "Example: meanwhile assets sync device --shipped game/assets --platform ios --build 1.4"})
final class SyncCommand implements Callable<Integer> {
    private static final Duration INTERVAL = Duration.ofMillis(500);

    private record Result(
            String playerId,
            List<String> releases,
            Map<String, String> groups,
            List<String> changed,
            List<String> removed,
            long bytesReceived) {}

    @Parameters(paramLabel = "DIR", description = "The download folder. It is made if it is missing.")
    private Path folder = Path.of("");

    @Option(names = "--shipped", paramLabel = "DIR", description = "The files that the build came with.")
    private @Nullable Path shipped;

    @Option(names = "--platform", paramLabel = "P", description = "The device's platform (default: ${DEFAULT-VALUE}).")
    private String platform = "desktop";

    @Option(names = "--build", paramLabel = "B", description = "The device's build (default: ${DEFAULT-VALUE}).")
    private String build = "1.0";

    @Option(
            names = "--key",
            paramLabel = "KEY",
            description = "Trust only this asset key, not the one the platform names.")
    private List<String> keys = new ArrayList<>();

    @Option(names = "--follow", description = "Go on syncing until stopped.")
    private boolean follow;

    @Mixin
    private ConnectionOptions remote = new ConnectionOptions();

    @Override
    public Integer call() throws IOException, InterruptedException {
        Files.createDirectories(folder);
        if (shipped != null && folder.toRealPath().startsWith(shipped.toRealPath())) {
            throw new Failure(Failure.USAGE, "The download folder must be outside the --shipped folder.");
        }
        Meanwhile.Builder settings = Guests.device(remote, folder.resolve(DownloadFolder.OWN))
                .assets(platform, build, shipped == null ? ShippedFiles.none() : ShippedFiles.in(shipped))
                .downloadsIn(folder);
        keys.forEach(settings::assetKey);
        try (Meanwhile device = settings.open()) {
            String player = Guests.signIn(device, null, remote);
            remember(player);
            report(player, device.assets(), sync(device.assets()));
            while (follow) {
                Thread.sleep(INTERVAL.toMillis());
                syncAgain(player, device.assets());
            }
        }
        return 0;
    }

    private void remember(String player) {
        try {
            LocalGuests.of(remote.url()).remember(folder.toRealPath(), UUID.fromString(player));
        } catch (IOException | UncheckedIOException e) {
            remote.err()
                    .println("To reach this device, \"assets watch\" will need --player " + player + ": "
                            + e.getMessage());
        }
    }

    private void syncAgain(String player, Assets assets) {
        try {
            Assets.Update update = sync(assets);
            if (!update.isEmpty()) {
                report(player, assets, update);
            }
        } catch (MeanwhileException e) {
            // A watch deletes its last release at every edit, so a download can be gone by the time it is asked for.
            if (!e.isTemporary() && e.status() != 404) {
                throw e;
            }
            remote.err().println(e.getMessage());
        }
    }

    private Assets.Update sync(Assets assets) {
        try (var bar = new ProgressBar(remote.err(), "Downloading")) {
            return assets.sync(bar::show);
        }
    }

    private void report(String player, Assets assets, Assets.Update update) {
        var lines = new StringJoiner(System.lineSeparator());
        update.changed().forEach(path -> lines.add("+ " + path));
        update.removed().forEach(path -> lines.add("- " + path));
        lines.add("Player %s has %s; received %s."
                .formatted(
                        player,
                        assets.releases().isEmpty() ? "no release" : String.join(", ", assets.releases()),
                        ProgressBar.bytes(update.bytesReceived())));
        remote.print(
                new Result(
                        player,
                        assets.releases(),
                        assets.groups(),
                        update.changed(),
                        update.removed(),
                        update.bytesReceived()),
                lines.toString());
    }
}
