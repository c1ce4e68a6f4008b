package dev.meanwhile.internal.launcher.rooms;

import dev.meanwhile.internal.launcher.AdminClient;
import dev.meanwhile.internal.launcher.Columns;
import dev.meanwhile.internal.launcher.ConnectionOptions;
import dev.meanwhile.internal.launcher.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(
        name = "rooms",
        description = "Lists, inspects and closes rooms, and downloads finished ones.",
        footer = {"", "Example: meanwhile rooms list --type pong"})
public final class RoomsCommand {

    @Command(
            name = "list",
            description = "Lists rooms, newest first.",
            footer = {"", "Example: meanwhile rooms list --type airline --limit 10"})
    void list(
            @Option(names = "--type", paramLabel = "TYPE", description = "Only rooms of this type.") @Nullable
                    String type,
            @Option(names = "--player", paramLabel = "ID", description = "Only this player's.") @Nullable UUID player,
            @Option(
                            names = "--limit",
                            paramLabel = "N",
                            defaultValue = "50",
                            description = "At most this many (default: 50).")
                    int limit,
            @Mixin ConnectionOptions remote) {
        JsonNode page = remote.admin()
                .get("/admin/v1/rooms?limit=" + limit
                        + (type == null ? "" : "&type=" + AdminClient.escape(type))
                        + (player == null ? "" : "&player=" + player));
        var rows = new ArrayList<List<String>>();
        rows.add(List.of("ROOM", "TYPE", "CODE", "SEATS", "STATE", "STARTED"));
        for (JsonNode room : page.path("items")) {
            rows.add(List.of(
                    room.path("roomId").asString(),
                    room.path("type").asString(),
                    room.path("code").asString(),
                    room.path("taken").asInt() + " of " + room.path("seats").asInt(),
                    stateOf(room),
                    room.path("createdAt").asString()));
        }
        remote.print(page, rows.size() == 1 ? "No room matches." : Columns.of(rows));
    }

    @Command(
            name = "show",
            description = "Shows a room's players and view. With --json, its state and seed too.",
            footer = {"", "Example: meanwhile rooms show ROOM"})
    void show(
            @Parameters(paramLabel = "ROOM", description = "The room's id.") UUID id, @Mixin ConnectionOptions remote) {
        JsonNode room = remote.admin().get("/admin/v1/rooms/" + id);
        var rows = new ArrayList<List<String>>();
        for (String field : List.of("type", "tick", "spectators")) {
            rows.add(List.of(field, room.path(field).asString()));
        }
        for (JsonNode player : room.path("players")) {
            String presence = player.path("online").asBoolean() ? "online" : "away";
            rows.add(List.of(
                    "player",
                    player.path("id").asString() + " " + player.path("name").asString() + ", " + presence));
        }
        room.path("view")
                .properties()
                .forEach(part -> rows.add(
                        List.of("view." + part.getKey(), part.getValue().toString())));
        remote.print(room, Columns.of(rows));
    }

    @Command(
            name = "close",
            description = "Ends a room and disconnects its players.",
            footer = {"", "Example: meanwhile rooms close ROOM"})
    void close(
            @Parameters(paramLabel = "ROOM", description = "The room's id.") UUID id, @Mixin ConnectionOptions remote) {
        remote.admin().send("DELETE", "/admin/v1/rooms/" + id, null);
        remote.print(Map.of("roomId", id), "The room " + id + " has ended.");
    }

    @Command(
            name = "replay",
            description = "Plays a finished room again from its seed and inputs. Exits with 1 if it ends differently.",
            footer = {"", "Example: meanwhile rooms replay ROOM --out match.jsonl"})
    int replay(
            @Parameters(paramLabel = "ROOM", description = "The room's id.") UUID id,
            @Option(names = "--out", paramLabel = "FILE", description = "Also download them.") @Nullable Path file,
            @Mixin ConnectionOptions remote)
            throws IOException {
        AdminClient admin = remote.admin();
        if (file != null) {
            Files.write(file, admin.download("/admin/v1/replays/" + id));
        }
        JsonNode result = admin.get("/admin/v1/replays/" + id + "/result");
        boolean same = result.path("same").asBoolean();
        remote.print(result, same ? "The replay ends as the room did." : "The replay ends differently from the room.");
        return same ? 0 : Failure.REFUSED;
    }

    private static String stateOf(JsonNode room) {
        if (room.hasNonNull("finishedAt")) {
            return "ended";
        }
        return (room.path("open").asBoolean() ? "open" : "no seats")
                + (room.path("private").asBoolean() ? ", private" : "");
    }
}
