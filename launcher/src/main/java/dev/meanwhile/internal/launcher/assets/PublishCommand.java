package dev.meanwhile.internal.launcher.assets;

import dev.meanwhile.internal.launcher.AdminClient;
import dev.meanwhile.internal.launcher.ConnectionOptions;
import dev.meanwhile.internal.launcher.Failure;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@Command(
        name = "publish",
        description = "Makes a release of a folder's files. Without --percent or --player, nobody gets it yet.",
        footer = {
            "",
            "Example: meanwhile assets publish fixes --name logo-fix --platform ios --max-build 1.4 --percent 10"
        })
final class PublishCommand implements Callable<Integer> {
    @Parameters(paramLabel = "DIR", description = "Its files override those at the same paths in the game.")
    private Path folder = Path.of("");

    @Option(names = "--name", required = true, paramLabel = "N", description = "The release's name.")
    private String name = "";

    @Option(names = "--platform", paramLabel = "P", split = ",", description = "Only for this platform.")
    private List<String> platforms = new ArrayList<>();

    @Option(names = "--min-build", paramLabel = "B", description = "Only for this build and later ones.")
    private @Nullable String minBuild;

    @Option(names = "--max-build", paramLabel = "B", description = "Only up to this build; 1.4 covers 1.4.9.")
    private @Nullable String maxBuild;

    @Mixin
    private Audience audience = new Audience();

    @Mixin
    private ConnectionOptions remote = new ConnectionOptions();

    @Override
    public Integer call() throws IOException {
        Optional<Map<String, Object>> rollout = audience.rollout();
        AdminClient admin = remote.admin();
        Uploads.Done uploads = Uploads.of(folder, admin, remote.err());
        var request = new HashMap<String, Object>(Map.of("name", name, "files", uploads.hashes()));
        if (!target().isEmpty()) {
            request.put("target", target());
        }
        JsonNode release = admin.send("POST", "/admin/v1/releases", request);
        if (rollout.isPresent()) {
            try {
                release = admin.send("PUT", Audience.path(name) + "/rollout", rollout.get());
            } catch (Failure e) {
                throw new Failure(e.exitCode(), name + " is published, but nobody gets it. " + e.getMessage());
            }
        }
        Audience.printWarnings(release, remote);
        remote.print(
                ((ObjectNode) release).put("uploaded", uploads.uploaded()).put("uploadedBytes", uploads.bytes()),
                "Published " + name + " with " + uploads.summary() + ". It goes to " + Audience.over(release) + ".");
        return 0;
    }

    private Map<String, Object> target() {
        var target = new HashMap<String, Object>();
        if (!platforms.isEmpty()) {
            target.put("platforms", platforms);
        }
        if (minBuild != null) {
            target.put("minBuild", minBuild);
        }
        if (maxBuild != null) {
            target.put("maxBuild", maxBuild);
        }
        return target;
    }
}
