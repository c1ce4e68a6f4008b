package dev.meanwhile.internal.launcher.assets;

import dev.meanwhile.sdk.internal.Disk;
import dev.meanwhile.sdk.internal.Hashes;
import dev.meanwhile.sdk.internal.StateFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;

/** The guests that {@code assets sync} has made on this machine for one platform: one for each download folder. */
final class LocalGuests {
    static final int KEPT = 100;

    private record Guest(UUID playerId) {}

    private final Disk disk = new Disk();
    private final Path folder;

    LocalGuests(Path stateHome, String url) {
        String address = url.toLowerCase(Locale.ROOT).replaceFirst("//localhost(?=[:/]|$)", "//127.0.0.1");
        this.folder = stateHome.resolve("meanwhile/guests").resolve(Hashes.of(address));
    }

    static LocalGuests of(String url) {
        String given = System.getenv().getOrDefault("XDG_STATE_HOME", "");
        return new LocalGuests(
                given.isBlank() ? Path.of(System.getProperty("user.home", ""), ".local", "state") : Path.of(given),
                url);
    }

    void remember(Path downloadFolder, UUID playerId) throws IOException {
        Path own = folder.resolve(Hashes.of(downloadFolder.toString()) + ".json");
        new StateFile<>(disk, own, Guest.class).write(new Guest(playerId));
        List<Path> oldest = files().stream()
                .filter(file -> !file.equals(own))
                .sorted(Comparator.comparing(
                        Path::toFile,
                        Comparator.comparingLong(File::lastModified).reversed()))
                .skip(KEPT - 1L)
                .toList();
        for (Path file : oldest) {
            disk.delete(file);
        }
    }

    Set<UUID> all() throws IOException {
        return files().stream()
                .flatMap(file -> new StateFile<>(disk, file, Guest.class).read().map(Guest::playerId).stream())
                .collect(Collectors.toSet());
    }

    private List<Path> files() throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        return disk.entriesOf(folder).stream()
                .filter(file -> file.toString().endsWith(".json"))
                .toList();
    }
}
