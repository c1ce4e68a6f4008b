package dev.meanwhile.internal.launcher.players;

import dev.meanwhile.internal.launcher.AdminClient;
import dev.meanwhile.internal.launcher.Columns;
import dev.meanwhile.internal.launcher.ConnectionOptions;
import dev.meanwhile.internal.launcher.Failure;
import dev.meanwhile.internal.launcher.PlayerArgument;
import dev.meanwhile.internal.launcher.ReasonOption;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(
        name = "players",
        description = "Finds, helps and moderates players.",
        footer = {
            "%nExamples:",
            "  meanwhile players search ann",
            "  meanwhile players ban ann@example.com --for 7d --reason \"Speed hack\"",
            "  meanwhile players export ann@example.com > ann.json"
        })
public final class PlayersCommand {
    @Command(description = "Lists players by id, email address or the start of their name; with none, the newest.")
    void search(
            @Mixin ConnectionOptions remote,
            @Parameters(paramLabel = "TEXT", arity = "0..1", defaultValue = "") String text,
            @Option(names = "--limit", paramLabel = "N", defaultValue = "50", description = "How many (default: 50).")
                    int limit) {
        JsonNode page =
                remote.admin().get(PlayerArgument.PLAYERS + "?limit=" + limit + "&q=" + AdminClient.escape(text));
        var rows = new ArrayList<>(List.of(List.of("ID", "CREATED", "STATE", "EMAIL", "NAME")));
        for (JsonNode found : page.path("items")) {
            String state = Stream.of("banned", "muted")
                    .filter(flag -> found.path(flag).asBoolean())
                    .collect(Collectors.joining(","));
            rows.add(List.of(
                    text(found, "id"), time(found, "createdAt"), state, text(found, "email"), text(found, "name")));
        }
        remote.print(page, rows.size() == 1 ? "No player matches." : Columns.of(rows));
        if (page.hasNonNull("next")) {
            remote.err().println("More players match: narrow the search, or raise --limit.");
        }
    }

    @Command(description = "Shows a player's identities, devices, ban and mute.")
    void show(@Mixin ConnectionOptions remote, @Mixin PlayerArgument player) {
        describe(remote, call(remote, player, "GET", "", null));
    }

    @Command(description = "Changes a player's display name.")
    void rename(
            @Mixin ConnectionOptions remote,
            @Mixin PlayerArgument player,
            @Option(names = "--to", required = true, paramLabel = "NAME", description = "The new name.") String name,
            @Mixin ReasonOption reason) {
        describe(remote, call(remote, player, "PATCH", reason.query(), Map.of("name", name)));
    }

    @Command(description = "Shuts a player out, and closes their sockets.")
    void ban(@Mixin ConnectionOptions remote, @Mixin PlayerArgument player, @Mixin SanctionOptions sanction) {
        describe(remote, call(remote, player, "POST", "/ban", sanction.body()));
    }

    @Command(description = "Lifts a ban.")
    void unban(@Mixin ConnectionOptions remote, @Mixin PlayerArgument player, @Mixin ReasonOption reason) {
        describe(remote, call(remote, player, "DELETE", "/ban" + reason.query(), null));
    }

    @Command(description = "Stops a player from chatting.")
    void mute(@Mixin ConnectionOptions remote, @Mixin PlayerArgument player, @Mixin SanctionOptions sanction) {
        describe(remote, call(remote, player, "POST", "/mute", sanction.body()));
    }

    @Command(description = "Lifts a mute.")
    void unmute(@Mixin ConnectionOptions remote, @Mixin PlayerArgument player, @Mixin ReasonOption reason) {
        describe(remote, call(remote, player, "DELETE", "/mute" + reason.query(), null));
    }

    @Command(name = "transfer-code", description = "Makes a one-use code that signs a new device in as this player.")
    void transferCode(@Mixin ConnectionOptions remote, @Mixin PlayerArgument player, @Mixin ReasonOption reason) {
        JsonNode code = call(remote, player, "POST", "/transfer-code" + reason.query(), Map.of());
        remote.print(code, text(code, "code") + " works once, until " + time(code, "expiresAt") + ".");
    }

    @Command(description = "Prints everything that is held about a player, as JSON.")
    void export(@Mixin ConnectionOptions remote, @Mixin PlayerArgument player) {
        JsonNode export = call(remote, player, "GET", "/export", null);
        remote.print(export, export.toPrettyString());
    }

    @Command(description = "Deletes a player from every service, for good.")
    void delete(
            @Mixin ConnectionOptions remote,
            @Mixin PlayerArgument player,
            @Mixin ReasonOption reason,
            @Option(names = "--yes", description = "Confirms it.") boolean confirmed) {
        JsonNode doomed = call(remote, player, "GET", "", null);
        String who = text(doomed, "name") + " (" + text(doomed, "id") + ")";
        if (!confirmed) {
            throw new Failure(Failure.USAGE, "This would delete " + who + " for good. Add --yes to do it.");
        }
        remote.admin().send("DELETE", PlayerArgument.PLAYERS + "/" + text(doomed, "id") + reason.query(), null);
        remote.print(Map.of("deleted", text(doomed, "id")), "Deleted " + who + ".");
    }

    private static JsonNode call(
            ConnectionOptions remote, PlayerArgument player, String method, String rest, @Nullable Object body) {
        AdminClient admin = remote.admin();
        return admin.send(method, player.path(admin) + rest, body);
    }

    private static void describe(ConnectionOptions remote, JsonNode player) {
        var rows = new ArrayList<List<String>>();
        rows.add(List.of("Id", text(player, "id")));
        rows.add(List.of("Name", text(player, "name")));
        rows.add(List.of("Created", time(player, "createdAt")));
        if (player.hasNonNull("ban")) {
            rows.add(List.of("Banned", until(player.path("ban")) + ": " + text(player.path("ban"), "reason")));
        }
        if (player.hasNonNull("mute")) {
            rows.add(List.of("Muted", until(player.path("mute"))));
        }
        for (JsonNode identity : player.path("identities")) {
            String note = identity.path("verified").asBoolean() ? "" : " (not verified)";
            rows.add(List.of("Identity", text(identity, "provider") + " " + text(identity, "subject") + note));
        }
        for (JsonNode device : player.path("devices")) {
            rows.add(List.of("Device", "seen " + time(device, "lastSeenAt") + " " + text(device, "name")));
        }
        remote.print(player, Columns.of(rows));
    }

    private static String until(JsonNode sanction) {
        return "until " + (sanction.hasNonNull("until") ? time(sanction, "until") : "lifted");
    }

    private static String time(JsonNode parent, String field) {
        return Instant.parse(text(parent, field))
                .truncatedTo(ChronoUnit.SECONDS)
                .toString();
    }

    private static String text(JsonNode parent, String field) {
        return parent.path(field).asString("");
    }
}
