package dev.meanwhile.engine.internal.world;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.json.Bytes;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.engine.internal.json.ViewWriter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MappingIterator;

/**
 * A room's inputs as JSON lines, from {@code start} to {@code end}. Nearly all are commands, which are kept as {@code
 * [tick, seat, command]}, a third of their size as objects.
 */
public final class Replay {
    /** @param same whether the view at the end is the one that the players saw */
    public record Result(boolean same, long tick, JsonNode view) {}

    static final int FORMAT = 1;

    private Replay() {}

    public static byte[] write(List<ReplayLine> inputs) {
        var lines = new Bytes(256);
        write(inputs, lines);
        return lines.toArray();
    }

    public static void write(List<ReplayLine> inputs, Bytes lines) {
        for (ReplayLine input : inputs) {
            if (input instanceof ReplayLine.Command command) {
                lines.add('[').add(command.tick()).add(',').add(command.seat()).add(',');
                lines.add(ViewWriter.bytesOf(command.command())).add(']');
            } else {
                lines.add(ViewWriter.bytesOf(input));
            }
            lines.add('\n');
        }
    }

    /** For people: every line is an object, and a command names its player. */
    public static byte[] spelledOut(byte[] lines) {
        var seated = new ArrayList<JsonNode>();
        var spelled = new Bytes(lines.length);
        try (MappingIterator<JsonNode> trees = treesOf(lines)) {
            trees.forEachRemaining(line -> {
                switch (line.path("type").asString("")) {
                    case "join" -> seated.add(line.at("/player/id"));
                    case "leave" -> seated.remove(line.get("playerId"));
                    default -> {}
                }
                spelled.add(ViewWriter.bytesOf(line.isArray() ? commandLine(line, seated) : line))
                        .add('\n');
            });
        }
        return spelled.toArray();
    }

    /** Plays the lines again, with the files that their hashes name. */
    public static Result run(WorldType type, byte[] lines, Function<Map<String, String>, AssetVersion> files) {
        try (MappingIterator<JsonNode> trees = treesOf(lines)) {
            if (!trees.hasNext() || !(read(type, trees.next()) instanceof ReplayLine.Start start)) {
                throw new IllegalArgumentException("A replay begins with a start line");
            }
            if (start.format() > FORMAT || !start.game().equals(type.name())) {
                throw new IllegalArgumentException(
                        "This is a replay of " + start.game() + " in format " + start.format());
            }
            Function<Map<String, String>, Timeline> timelines = hashes -> Timeline.always(files.apply(hashes));
            World world = World.start(
                    type,
                    Long.parseLong(start.seed()),
                    start.at(),
                    start.options(),
                    timelines.apply(start.assets()),
                    start.at());
            // Every command here was accepted, whoever it paid.
            world.payees(playerId -> true);
            while (trees.hasNext()) {
                ReplayLine input = read(type, trees.next());
                reach(world, input.tick());
                if (input instanceof ReplayLine.End end) {
                    JsonNode view = world.end().view();
                    return new Result(view.equals(end.view()), world.tick(), view);
                }
                repeat(world, input, timelines);
                world.takeReplayLines();
                world.takeEffects();
            }
            throw new IllegalArgumentException("The replay has no end line");
        }
    }

    private static MappingIterator<JsonNode> treesOf(byte[] lines) {
        return Json.STATE.readerFor(JsonNode.class).readValues(lines);
    }

    private static JsonNode commandLine(JsonNode line, List<JsonNode> seated) {
        return Json.VIEW
                .createObjectNode()
                .put("type", "command")
                .set("tick", line.get(0))
                .set("playerId", seated.get(line.get(1).asInt()))
                .set("command", line.get(2));
    }

    private static ReplayLine read(WorldType type, JsonNode line) {
        return line.isArray()
                ? new ReplayLine.Command(
                        line.get(0).asLong(),
                        line.get(1).asInt(),
                        Json.STATE.treeToValue(line.get(2), type.commandType()))
                : Json.STATE.treeToValue(line, ReplayLine.class);
    }

    private static void reach(World world, long tick) {
        if (!world.type.ticks()) {
            Time.advance(world, tick, Long.MAX_VALUE);
        }
        while (world.tick() < tick && !world.finished()) {
            world.runTick();
        }
    }

    private static void repeat(World world, ReplayLine input, Function<Map<String, String>, Timeline> timelines) {
        Instant now = Time.assetTime(world);
        if (input instanceof ReplayLine.Command command) {
            Seat seat = List.copyOf(world.seats()).get(command.seat());
            world.command(seat.player().id(), command.command(), Ledger.FREE);
        } else if (input instanceof ReplayLine.Join join) {
            world.join(join.player(), timelines.apply(join.assets()), now);
        } else if (input instanceof ReplayLine.Update update) {
            Seat seat = requireNonNull(world.seat(update.player().id()));
            world.update(seat, update.player(), timelines.apply(update.assets()), now);
        } else if (input instanceof ReplayLine.Presence presence) {
            world.presence(requireNonNull(world.seat(presence.playerId())), presence.online());
        } else if (input instanceof ReplayLine.Leave leave) {
            world.leave(leave.playerId());
        } else if (input instanceof ReplayLine.Serve serve) {
            Time.follow(world, timelines.apply(serve.assets()), Map.of());
            Time.catchUp(world, now, Long.MAX_VALUE);
        }
    }
}
