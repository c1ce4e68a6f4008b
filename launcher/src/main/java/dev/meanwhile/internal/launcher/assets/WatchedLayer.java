package dev.meanwhile.internal.launcher.assets;

import dev.meanwhile.internal.launcher.AdminClient;
import dev.meanwhile.internal.launcher.ConnectionOptions;
import dev.meanwhile.internal.launcher.Failure;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** Some of a watched folder's files, as one release that is replaced whenever they change. */
final class WatchedLayer {
    private final ConnectionOptions remote;
    private final AdminClient admin;
    private final String prefix;
    /** The current one, and any that are still to be deleted. */
    private final Set<String> releases = new LinkedHashSet<>();

    private String current = "";
    private Map<String, String> live = Map.of();
    private Set<UUID> audience = Set.of();

    /** @param existing the platform's releases, among which a killed watch may have left some of this layer */
    WatchedLayer(ConnectionOptions remote, AdminClient admin, String prefix, List<String> existing) {
        this.remote = remote;
        this.admin = admin;
        this.prefix = prefix;
        existing.stream().filter(name -> name.startsWith(prefix)).forEach(releases::add);
    }

    void show(Map<String, Path> files, Map<String, String> hashes, Set<UUID> players) {
        List<String> changed = Stream.concat(hashes.keySet().stream(), live.keySet().stream())
                .filter(path -> !Objects.equals(hashes.get(path), live.get(path)))
                .distinct()
                .toList();
        String name = changed.isEmpty() ? current : publish(files, hashes);
        if (!name.isEmpty() && !(name.equals(current) && players.equals(audience))) {
            admin.send(
                    "PUT", Audience.path(name) + "/rollout", Map.of("percent", 0, "players", players, "force", true));
        }
        current = name;
        live = hashes;
        audience = players;
        if (!changed.isEmpty()) {
            remote.print(
                    Map.of("release", name, "changed", changed),
                    "Sent "
                            + (changed.size() > 3
                                    ? Uploads.count(changed.size(), "file")
                                    : String.join(", ", changed)));
        }
        deleteAllBut(current);
    }

    void withdraw() {
        deleteAllBut("");
    }

    /** Gives the release's name, which is empty if there are no files. */
    private String publish(Map<String, Path> files, Map<String, String> hashes) {
        if (hashes.isEmpty()) {
            return "";
        }
        String name = prefix + Long.toString(System.currentTimeMillis(), 36);
        Uploads.of(files, hashes, admin, remote.err());
        admin.send("POST", "/admin/v1/releases", Map.of("name", name, "files", hashes));
        releases.add(name);
        return name;
    }

    private void deleteAllBut(String kept) {
        for (String name :
                releases.stream().filter(other -> !other.equals(kept)).toList()) {
            try {
                admin.send("DELETE", Audience.path(name), null);
            } catch (Failure failure) {
                if (failure.exitCode() != Failure.REFUSED) {
                    throw failure;
                }
                // An operator has deleted it, or has rolled it out further.
                remote.err().println(failure.getMessage());
            }
            releases.remove(name);
        }
    }
}
