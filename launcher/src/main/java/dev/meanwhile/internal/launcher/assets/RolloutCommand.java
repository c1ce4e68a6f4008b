package dev.meanwhile.internal.launcher.assets;

import dev.meanwhile.internal.launcher.ConnectionOptions;
import dev.meanwhile.internal.launcher.Failure;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(
        name = "rollout",
        description =
                "Says who gets a release, in place of who got it before, and keeps its schedule. --percent 0 rolls it back and cancels the schedule.",
        footer = {"", "Example: meanwhile assets rollout logo-fix --percent 100"})
final class RolloutCommand implements Callable<Integer> {
    @Parameters(paramLabel = "RELEASE", description = "The release's name.")
    private String name = "";

    @Mixin
    private Audience audience = new Audience();

    @Mixin
    private ConnectionOptions remote = new ConnectionOptions();

    @Override
    public Integer call() throws IOException {
        Map<String, Object> rollout = audience.rollout()
                .orElseThrow(() -> new Failure(
                        Failure.USAGE,
                        "Say who gets it, with --percent, --player or --players. --percent 0 rolls it back."));
        audience.requireShareIfItHasOne(name, remote.admin());
        JsonNode release = remote.admin().send("PUT", Audience.path(name) + "/rollout", rollout);
        Audience.printWarnings(release, remote);
        remote.print(release, name + " goes to " + Audience.over(release) + ".");
        return 0;
    }
}
