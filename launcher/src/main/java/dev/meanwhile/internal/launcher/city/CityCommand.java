package dev.meanwhile.internal.launcher.city;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.launcher.AdminClient;
import dev.meanwhile.internal.launcher.Columns;
import dev.meanwhile.internal.launcher.ConnectionOptions;
import dev.meanwhile.internal.launcher.ReasonOption;
import dev.meanwhile.internal.launcher.options.DurationConverter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

/** Groups the commands about cities. All but {@code forecast} call a running platform, and suit any city type. */
@Command(
        name = "city",
        description = "Try the town's rules offline, and look after live cities.",
        subcommands = {
            ForecastCommand.class,
            CityCommand.Listing.class,
            CityCommand.Inspect.class,
            CityCommand.Skip.class,
            CityCommand.Snapshots.class,
            CityCommand.Restore.class
        })
public final class CityCommand {
    private static final String CITIES = "/admin/v1/cities";

    private record SkipRequest(long seconds, @Nullable String reason) {}

    private record RestoreRequest(long snapshot, @Nullable String reason) {}

    private CityCommand() {}

    abstract static class OneCity implements Runnable {
        @Mixin
        ConnectionOptions remote = new ConnectionOptions();

        @Parameters(index = "0", paramLabel = "CITY", description = "The city's id, as \"city list\" shows it.")
        String id = "";

        String path() {
            return CITIES + "/" + AdminClient.escape(id);
        }

        JsonNode post(String action, Object request) {
            return remote.admin().send("POST", path() + action, Json.VIEW.valueToTree(request));
        }
    }

    @Command(
            name = "list",
            description = "List the cities that a player owns or builds in.",
            footer = "%nExample: meanwhile city list PLAYER")
    static final class Listing implements Runnable {
        @Mixin
        ConnectionOptions remote = new ConnectionOptions();

        @Parameters(paramLabel = "PLAYER", description = "The player's id.")
        String player = "";

        @Override
        public void run() {
            JsonNode cities = remote.admin().get(CITIES + "?player=" + AdminClient.escape(player));
            var table = new ArrayList<List<?>>();
            table.add(List.of("City", "Type", "Owner"));
            for (JsonNode city : cities.path("items")) {
                table.add(List.of(
                        city.path("id").asString(),
                        city.path("type").asString(),
                        city.path("ownerId").asString()));
            }
            remote.print(cities, table.size() == 1 ? "This player has no city." : Columns.of(table));
        }
    }

    @Command(
            name = "inspect",
            description = "Show a city as it is, or as it will be if nobody acts. --json has the whole view.",
            footer = "%nExample: meanwhile city inspect CITY --in 8h")
    static final class Inspect extends OneCity {
        @Option(
                names = "--in",
                paramLabel = "TIME",
                converter = DurationConverter.class,
                description = "Look this far ahead.")
        @Nullable
        Long ahead;

        @Override
        public void run() {
            JsonNode city = remote.admin().get(path());
            long age = city.path("tick").longValue() + requireNonNullElse(ahead, 0L);
            JsonNode shown = ahead == null ? city : remote.admin().get(path() + "/forecast?age=" + age);
            var builders = new ArrayList<List<?>>();
            builders.add(List.of("Builder", "Name", "Online"));
            for (JsonNode player : city.path("players")) {
                builders.add(List.of(
                        player.path("id").asString(),
                        player.path("name").asString(),
                        player.path("online").asBoolean() ? "yes" : "no"));
            }
            city.path("invited").forEach(playerId -> builders.add(List.of(playerId.asString(), "(invited)", "-")));
            String heading =
                    "A " + city.path("type").asString() + " at the age of " + DurationConverter.format(age) + ".";
            String contents = shown.has("error") ? broken(shown) : outline(shown.path("view"));
            remote.print(shown, heading + "\n\n" + Columns.of(builders) + "\n\n" + contents);
        }

        private static String broken(JsonNode city) {
            String failure = "Its rules fail, so this is the city as it was last stored.\n"
                    + Columns.of(List.of(List.of("Error", city.path("error").asString())));
            return city.has("state") ? failure + "\n\n" + city.get("state").toPrettyString() : failure;
        }
    }

    @Command(
            name = "skip",
            description = "Move a city forward in time, on the rules now in force.",
            footer = "%nExample: meanwhile city skip CITY 1d12h --reason \"lost a weekend to the outage\"")
    static final class Skip extends OneCity {
        @Parameters(
                index = "1",
                paramLabel = "TIME",
                converter = DurationConverter.class,
                description = "Such as 90s, 8h or 7d.")
        long seconds;

        @Mixin
        ReasonOption reason = new ReasonOption();

        @Override
        public void run() {
            JsonNode city = post("/skip", new SkipRequest(seconds, reason.text()));
            String outcome = city.path("catchingUp").asBoolean()
                    ? " The city is still catching up."
                    : "\n\n" + outline(city.path("view"));
            remote.print(city, "Skipped " + DurationConverter.format(seconds) + "." + outcome);
        }
    }

    @Command(
            name = "snapshots",
            description = "List a city's snapshots, newest first.",
            footer = "%nExample: meanwhile city snapshots CITY --take")
    static final class Snapshots extends OneCity {
        @Option(names = "--take", description = "Take one now, and list it too.")
        boolean take;

        @Override
        public void run() {
            if (take) {
                remote.admin().send("POST", path() + "/snapshots", null);
            }
            JsonNode snapshots = remote.admin().get(path() + "/snapshots");
            var table = new ArrayList<List<?>>();
            table.add(List.of("Snapshot", "As of", "Bytes"));
            for (JsonNode snapshot : snapshots.path("items")) {
                table.add(List.of(
                        snapshot.path("id").asString(),
                        snapshot.path("asOf").asString(),
                        snapshot.path("bytes").longValue()));
            }
            remote.print(snapshots, table.size() == 1 ? "This city has no snapshot yet." : Columns.of(table));
        }
    }

    @Command(
            name = "restore",
            description = "Put a city back to a snapshot. The time since then passes as if nobody had acted.",
            footer = "%nExample: meanwhile city restore CITY 12 --reason \"a guest razed it\"")
    static final class Restore extends OneCity {
        @Parameters(index = "1", paramLabel = "SNAPSHOT", description = "Its number, from \"city snapshots\".")
        long snapshot;

        @Mixin
        ReasonOption reason = new ReasonOption();

        @Override
        public void run() {
            JsonNode answer = post("/restore", new RestoreRequest(snapshot, reason.text()));
            remote.print(
                    answer,
                    "Restored snapshot " + snapshot + ". To undo this, restore snapshot " + answer.at("/replaced/id")
                            + ".");
        }
    }

    /** A view of any game at a glance: its plain values, and the size of whatever is nested deeper. */
    private static String outline(JsonNode view) {
        var table = new ArrayList<List<?>>();
        table.add(List.of("View", ""));
        view.forEachEntry((name, value) -> {
            if (!value.isContainer()) {
                table.add(List.of(name, value.asString()));
            } else if (value.isObject()
                    && !value.isEmpty()
                    && value.valueStream().allMatch(JsonNode::isNumber)) {
                value.forEachEntry((key, number) -> table.add(List.of(name + "." + key, number.asString())));
            } else {
                table.add(List.of(name, "(" + value.size() + ")"));
            }
        });
        return Columns.of(table);
    }
}
