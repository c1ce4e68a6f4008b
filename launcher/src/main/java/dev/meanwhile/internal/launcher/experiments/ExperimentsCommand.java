package dev.meanwhile.internal.launcher.experiments;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.engine.internal.json.JsonFault;
import dev.meanwhile.internal.launcher.AdminClient;
import dev.meanwhile.internal.launcher.ConnectionOptions;
import dev.meanwhile.internal.launcher.Failure;
import dev.meanwhile.internal.launcher.options.PercentConverter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.core.JacksonException;
import tools.jackson.core.json.JsonReadFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

@Command(
        name = "experiments",
        description = "Gives groups of players their own assets, and tells whether that helped.",
        footer = {"", "Example: meanwhile experiments results cheaper-gems"})
public final class ExperimentsCommand {
    /** What every subcommand on one experiment takes. */
    static final class Chosen {
        @Parameters(index = "0", paramLabel = "KEY", description = "The experiment's key.")
        private String key = "";

        @Mixin
        private ConnectionOptions remote = new ConnectionOptions();

        String path(String rest) {
            return EXPERIMENTS + "/" + AdminClient.escape(key) + rest;
        }

        JsonNode send(String method, String rest, @Nullable Object body) {
            return remote.admin().send(method, path(rest), body);
        }

        void change(String method, String rest, @Nullable Object body) {
            JsonNode experiment = send(method, rest, body);
            remote.print(experiment, ExperimentText.state(experiment));
        }
    }

    private static final String EXPERIMENTS = "/admin/v1/experiments";
    private static final String EXAMPLE = "%nExample: meanwhile experiments ";

    @Command(
            description = "Drafts an experiment from a JSON file. Nobody is enrolled until it starts.",
            footer = EXAMPLE + "create cheaper-gems.json")
    void create(
            @Parameters(paramLabel = "FILE", description = "Its key, enroll, percent, groups and metrics.") Path file,
            @Mixin ConnectionOptions remote)
            throws IOException {
        JsonNode experiment = remote.admin().send("POST", EXPERIMENTS, read(file));
        remote.print(experiment, ExperimentText.state(experiment));
    }

    @Command(
            description = "Replaces a draft with a JSON file. Its testers keep their groups.",
            footer = EXAMPLE + "edit cheaper-gems cheaper-gems.json")
    void edit(
            @Mixin Chosen chosen,
            @Parameters(index = "1", paramLabel = "FILE", description = "As for create.") Path file)
            throws IOException {
        chosen.change("PUT", "", read(file));
    }

    @Command(description = "Shows an experiment's groups and metrics.", footer = EXAMPLE + "show cheaper-gems")
    void show(@Mixin Chosen chosen) {
        JsonNode experiment = chosen.send("GET", "", null);
        chosen.remote.print(experiment, ExperimentText.design(experiment));
    }

    @Command(description = "Lists the experiments, newest first.", footer = EXAMPLE + "list")
    void list(@Mixin ConnectionOptions remote) {
        List<JsonNode> experiments = remote.admin().all(EXPERIMENTS);
        remote.print(Map.of("items", experiments), ExperimentText.list(experiments));
    }

    @Command(description = "Deletes a draft, and frees its key.", footer = EXAMPLE + "discard cheaper-gems")
    void discard(@Mixin Chosen chosen) {
        chosen.send("DELETE", "", null);
        chosen.remote.print(Map.of("discarded", chosen.key), "Discarded " + chosen.key + ".");
    }

    @Command(
            description = "Enrols players as they sync, or open the shop, a city or a room.",
            footer = EXAMPLE + "start cheaper-gems")
    void start(
            @Mixin Chosen chosen,
            @Option(
                            names = "--force",
                            description = "Even if it shares a path with another experiment or a scheduled rollout.")
                    boolean force) {
        chosen.change("POST", "/start", Map.of("force", force));
    }

    @Command(
            description = "Changes the share of players who are enrolled. A lower one drops nobody.",
            footer = EXAMPLE + "share cheaper-gems --percent 50")
    void share(
            @Mixin Chosen chosen,
            @Option(
                            names = "--percent",
                            required = true,
                            paramLabel = "P",
                            converter = PercentConverter.class,
                            description = "From 0 to 100.")
                    double percent) {
        chosen.change("PATCH", "", Map.of("percent", percent));
    }

    @Command(
            description = "Forces a player into a group, and leaves them out of the results.",
            footer = EXAMPLE + "force cheaper-gems --player ID --group cheap")
    void force(
            @Mixin Chosen chosen,
            @Option(names = "--player", required = true, paramLabel = "ID", description = "The tester.") UUID player,
            @Option(names = "--group", required = true, paramLabel = "G", description = "Their group.") String group) {
        chosen.remote.print(
                chosen.send("PUT", "/testers/" + player, Map.of("group", group)), player + " is in " + group + ".");
    }

    @Command(
            description = "Takes a tester out of the experiment.",
            footer = EXAMPLE + "unforce cheaper-gems --player ID")
    void unforce(
            @Mixin Chosen chosen,
            @Option(names = "--player", required = true, paramLabel = "ID", description = "The tester.") UUID player) {
        chosen.send("DELETE", "/testers/" + player, null);
        chosen.remote.print(Map.of("playerId", player), player + " is in no group.");
    }

    @Command(description = "Compares each group with the control.", footer = EXAMPLE + "results cheaper-gems")
    void results(@Mixin Chosen chosen) {
        JsonNode results = chosen.send("GET", "/results", null);
        for (JsonNode event : chosen.send("GET", "", null).path("missingEvents")) {
            chosen.remote.err().println("The event " + event + " has never arrived. Check its spelling.");
        }
        chosen.remote.print(results, ExperimentText.results(results));
    }

    @Command(description = "Writes one row per player, as CSV.", footer = EXAMPLE + "export cheaper-gems players.csv")
    void export(
            @Mixin Chosen chosen,
            @Parameters(index = "1", paramLabel = "FILE", description = "Where to write it.") Path file)
            throws IOException {
        Files.write(file, chosen.remote.admin().download(chosen.path("/export")));
        chosen.remote.print(Map.of("file", file.toString()), "Wrote " + file + ".");
    }

    @Command(
            description = "Stops for good, takes the groups' files away and freezes the results.",
            footer = EXAMPLE + "stop cheaper-gems")
    void stop(@Mixin Chosen chosen) {
        chosen.change("POST", "/stop", null);
    }

    @Command(
            description = "Stops, and makes a group's files a release for everyone.",
            footer = EXAMPLE + "promote cheaper-gems --group cheap")
    void promote(
            @Mixin Chosen chosen,
            @Option(names = "--group", required = true, paramLabel = "G", description = "The winner.") String group,
            @Option(names = "--name", paramLabel = "N", description = "The release's name (default: KEY-winner).")
                    @Nullable
                    String name,
            @Option(names = "--force", description = "Even if another experiment overrides one of its paths.")
                    boolean force) {
        ObjectNode request = JsonNodeFactory.instance
                .objectNode()
                .put("group", group)
                .put("name", name)
                .put("force", force);
        JsonNode promoted = chosen.send("POST", "/promote", request);
        chosen.remote.print(
                promoted,
                chosen.key + " has stopped. Everyone gets the release "
                        + promoted.path("release").asString() + ".");
    }

    /** People write it and no device reads it, so it may have comments and trailing commas. */
    private static JsonNode read(Path file) throws IOException {
        try {
            return Json.STRICT
                    .readerFor(JsonNode.class)
                    .withFeatures(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
                    .readValue(Files.readAllBytes(file));
        } catch (JacksonException e) {
            throw new Failure(file + ": " + JsonFault.of(e).message());
        }
    }
}
