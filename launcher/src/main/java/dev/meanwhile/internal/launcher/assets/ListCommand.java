package dev.meanwhile.internal.launcher.assets;

import dev.meanwhile.internal.launcher.Columns;
import dev.meanwhile.internal.launcher.ConnectionOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(
        name = "list",
        description = "Lists the releases, top layer first, or the files of one.",
        footer = {"", "Example: meanwhile assets list logo-fix"})
final class ListCommand implements Runnable {
    @Parameters(paramLabel = "RELEASE", arity = "0..1", description = "The release whose files to list.")
    private @Nullable String name;

    @Mixin
    private ConnectionOptions remote = new ConnectionOptions();

    @Override
    public void run() {
        List<JsonNode> items = remote.admin().all(name == null ? "/admin/v1/releases" : Audience.path(name) + "/files");
        remote.print(Map.of("items", items), name == null ? releases(items) : files(items));
    }

    private static String releases(List<JsonNode> releases) {
        var rows = new ArrayList<List<String>>();
        rows.add(List.of("RELEASE", "FILES", "SIZE", "FOR", "GOES TO"));
        for (JsonNode release : releases) {
            rows.add(List.of(
                    release.path("name").asString(),
                    release.path("fileCount").asString(),
                    ProgressBar.bytes(release.path("size").asLong()),
                    devices(release.path("target")),
                    Audience.over(release)));
        }
        return releases.isEmpty() ? "There are no releases." : Columns.of(rows);
    }

    private static String files(List<JsonNode> files) {
        var rows = new ArrayList<List<String>>();
        rows.add(List.of("PATH", "BYTES", "SHA-256"));
        for (JsonNode file : files) {
            String hash = file.hasNonNull("sha256") ? file.path("sha256").asString() : "(the shipped file)";
            rows.add(List.of(file.path("path").asString(), file.path("size").asString(), hash));
        }
        return Columns.of(rows);
    }

    private static String devices(JsonNode target) {
        var words = new StringJoiner(" ").setEmptyValue("every device");
        target.path("platforms").forEach(platform -> words.add(platform.asString()));
        if (target.hasNonNull("minBuild")) {
            words.add("from " + target.path("minBuild").asString());
        }
        if (target.hasNonNull("maxBuild")) {
            words.add("up to " + target.path("maxBuild").asString());
        }
        return words.toString();
    }
}
