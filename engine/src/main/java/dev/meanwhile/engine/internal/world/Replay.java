package dev.meanwhile.engine.internal.world;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.internal.Blueprint;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.engine.internal.json.ViewWriter;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import tools.jackson.core.util.ByteArrayBuilder;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MappingIterator;

/** A room's inputs as JSON lines, from {@code start} to {@code end}. */
public final class Replay {
    /** @param same whether the view at the end is the one that the players saw */
    public record Result(boolean same, long tick, JsonNode view) {}

    private Replay() {}

    public static byte[] write(List<Input> inputs) {
        var lines = new ByteArrayBuilder();
        write(inputs, lines);
        return lines.toByteArray();
    }

    public static void write(List<Input> inputs, ByteArrayBuilder lines) {
        for (Input input : inputs) {
            lines.write(ViewWriter.bytesOf(input));
            lines.append('\n');
        }
    }

    /** Plays the lines again, with the files that their hashes name. */
    public static Result run(Blueprint type, byte[] lines, Function<Map<String, String>, Served> files) {
        try (MappingIterator<JsonNode> trees =
                Json.STATE.readerFor(JsonNode.class).readValues(lines)) {
            if (!trees.hasNext() || !(read(type, trees.next()) instanceof Input.Start start)) {
                throw new IllegalArgumentException("A replay begins with a start line");
            }
            if (start.format() > Header.FORMAT || !start.game().equals(type.name())) {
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
            while (trees.hasNext()) {
                Input input = read(type, trees.next());
                reach(world, input.tick());
                if (input instanceof Input.End end) {
                    JsonNode view = world.end().view();
                    return new Result(view.equals(end.view()), world.tick(), view);
                }
                repeat(world, input, timelines);
                world.takeInputs();
                world.takeEffects();
            }
            throw new IllegalArgumentException("The replay has no end line");
        }
    }

    private static Input read(Blueprint type, JsonNode line) {
        Input input = Json.STATE.treeToValue(line, Input.class);
        return input instanceof Input.Command command
                ? new Input.Command(
                        command.tick(),
                        command.playerId(),
                        Json.STATE.treeToValue(line.get("command"), type.commandType()))
                : input;
    }

    private static void reach(World world, long tick) {
        if (!world.type.ticks()) {
            Time.advance(world, tick, Long.MAX_VALUE);
        }
        while (world.tick() < tick && !world.finished()) {
            world.runTick();
        }
    }

    private static void repeat(World world, Input input, Function<Map<String, String>, Timeline> timelines) {
        Instant now = Time.place(world);
        if (input instanceof Input.Command command) {
            world.command(command.playerId(), command.command(), price -> {});
        } else if (input instanceof Input.Join join) {
            world.join(join.player(), timelines.apply(join.assets()), now);
        } else if (input instanceof Input.Update update) {
            Seat seat = requireNonNull(world.seat(update.player().id()));
            world.update(seat, update.player(), timelines.apply(update.assets()), now);
        } else if (input instanceof Input.Presence presence) {
            world.presence(requireNonNull(world.seat(presence.playerId())), presence.online());
        } else if (input instanceof Input.Leave leave) {
            world.leave(leave.playerId());
        } else if (input instanceof Input.Serve serve) {
            Time.follow(world, timelines.apply(serve.assets()), Map.of());
            Time.catchUp(world, now, Long.MAX_VALUE);
        }
    }
}
