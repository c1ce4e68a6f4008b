package dev.meanwhile.internal.launcher.rooms;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import dev.meanwhile.internal.launcher.ConnectionOptions;
import dev.meanwhile.internal.launcher.Failure;
import dev.meanwhile.internal.launcher.Guests;
import dev.meanwhile.sdk.Meanwhile;
import dev.meanwhile.sdk.MeanwhileException;
import dev.meanwhile.sdk.Room;
import dev.meanwhile.sdk.Rooms;
import dev.meanwhile.sdk.internal.Hashes;
import dev.meanwhile.sdk.internal.Threads;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "play",
        description = {
            "Joins a room or a city as a guest: type commands, see frames.",
            "A command is JSON, or its type and fields, as in: bid airport=LHR amount=500",
            "At the end of the input it exits, with 1 if a command was refused."
        },
        footer = {
            "",
            "Examples: meanwhile play airline --option computers=2",
            "          meanwhile play town --city --as ann"
        })
public final class PlayCommand implements Callable<Integer> {
    static final class Where {
        @Option(names = "--private", description = "Make a private room.")
        boolean newPrivate;

        @Option(names = "--code", paramLabel = "CODE", description = "Join the room with this code.")
        @Nullable
        String code;

        @Option(names = "--room", paramLabel = "ID", description = "Join, or return to, this room.")
        @Nullable
        String room;

        @Option(names = "--city", description = "TYPE is a type of city: play my own.")
        boolean city;

        @Option(names = "--visit", paramLabel = "ID", description = "Visit this city.")
        @Nullable
        String visit;
    }

    @Parameters(paramLabel = "TYPE", description = "Such as pong, plaza, airline or, with --city, town.")
    private String type = "";

    @ArgGroup
    private Where where = new Where();

    @Option(names = "--spectate", description = "Watch without a seat.")
    private boolean spectate;

    @Option(names = "--option", paramLabel = "NAME=VALUE", description = "An option for the game.")
    private Map<String, String> options = new LinkedHashMap<>();

    @Option(names = "--as", paramLabel = "NAME", description = "A guest kept in the data folder; otherwise a new one.")
    private @Nullable String name;

    @Option(names = "--follow", description = "After the input has ended, stay until the room does.")
    private boolean follow;

    @Mixin
    private ConnectionOptions remote = new ConnectionOptions();

    @Override
    public Integer call() throws IOException {
        Path folder = name == null
                ? Files.createTempDirectory("meanwhile-guest")
                : remote.dataFolder().resolve("guests").resolve(Hashes.of(name).substring(0, 16));
        try (Meanwhile device = Guests.device(remote, folder).open()) {
            Guests.signIn(device, name, remote);
            if (name == null) {
                Files.delete(folder.resolve("session.json"));
                Files.delete(folder);
            }
            return play(device);
        }
    }

    private int play(Meanwhile device) {
        var printer = new FramePrinter(remote);
        Room room = join(device, printer);
        String code = room.code().map(given -> " (code " + given + ")").orElse("");
        remote.err().println("You are " + room.you() + " in " + room.id() + code + ".");

        var allAccepted = CompletableFuture.supplyAsync(() -> sendInput(room), Threads.named("input"));
        Threads.join(
                follow
                        ? CompletableFuture.anyOf(printer.ended())
                        : CompletableFuture.anyOf(allAccepted, printer.ended()));
        // A guest who is not kept could never return to the seat.
        if (name == null && !printer.ended().isDone()) {
            room.leave();
        }
        room.close();
        MeanwhileException end = printer.ended().join();
        if (!end.code().equals("closed") && !end.code().equals("room_ended")) {
            throw end;
        }
        return allAccepted.getNow(true) ? 0 : Failure.REFUSED;
    }

    private Room join(Meanwhile device, Room.Listener listener) {
        if (where.city || where.visit != null) {
            return device.cities()
                    .join(where.visit == null ? device.cities().mine(type).id() : where.visit, listener);
        }
        Rooms.Join how = where.newPrivate ? Rooms.Join.newPrivateRoom() : Rooms.Join.match();
        how = where.code == null ? how : Rooms.Join.code(where.code);
        how = where.room == null ? how : Rooms.Join.room(where.room);
        var chosen = new JsonObject();
        options.forEach((option, value) -> chosen.add(option, TypedCommand.value(value)));
        how = chosen.isEmpty() ? how : how.options(chosen);
        return device.rooms().join(type, spectate ? how.spectating() : how, listener);
    }

    /** Each command waits for its answer, so that a refusal stands next to the line that caused it. */
    private boolean sendInput(Room room) {
        boolean allAccepted = true;
        var input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String line : (Iterable<String>) input.lines()::iterator) {
            String typed = line.replace("\uFEFF", "").strip();
            try {
                if (!typed.isEmpty()) {
                    Threads.join(room.send(TypedCommand.parse(typed)));
                }
            } catch (MeanwhileException | IllegalArgumentException e) {
                String cause = e instanceof MeanwhileException refusal ? refusal.code() + ": " : "";
                remote.err().println((cause + e.getMessage()).replaceAll("\\p{Cc}", " "));
                allAccepted = false;
            }
        }
        return allAccepted;
    }
}
