package dev.meanwhile.internal.launcher.assets;

import dev.meanwhile.internal.launcher.AdminClient;
import dev.meanwhile.internal.launcher.ConnectionOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

@Command(
        name = "register-build",
        description = "Uploads the files that a build ships with, so that the very first fix to one is a patch.",
        footer = {"", "Example: meanwhile assets register-build game/assets --platform ios --build 1.4"})
final class RegisterBuildCommand implements Callable<Integer> {
    @Parameters(paramLabel = "DIR", description = "The build's asset folder.")
    private Path folder = Path.of("");

    @Option(names = "--platform", required = true, paramLabel = "P", description = "Such as ios.")
    private String platform = "";

    @Option(names = "--build", required = true, paramLabel = "B", description = "Such as 1.4.2.")
    private String build = "";

    @Option(
            names = "--manifest",
            paramLabel = "FILE",
            description = "Also write each file's hash, as JSON for the SDK.")
    private @Nullable Path manifest;

    @Mixin
    private ConnectionOptions remote = new ConnectionOptions();

    @Override
    public Integer call() throws IOException {
        AdminClient admin = remote.admin();
        Uploads.Done uploads = Uploads.of(folder, admin, remote.err());
        String path = "/admin/v1/builds/" + AdminClient.escape(platform) + "/" + AdminClient.escape(build);
        JsonNode registered = admin.send("PUT", path, Map.of("files", uploads.hashes()));
        if (manifest != null) {
            Files.write(manifest, JsonMapper.shared().writeValueAsBytes(uploads.hashes()));
        }
        remote.print(registered, "Registered " + platform + " " + build + " with " + uploads.summary() + ".");
        return 0;
    }
}
