package dev.meanwhile.engine.internal.world;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.internal.Blueprint;
import dev.meanwhile.engine.internal.json.Json;
import java.util.List;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A world as bytes: {@code {"header": ..., "state": ...}}, where the header has the versions of both. */
public final class Storage {
    private record Writing(Header header, Object state) {}

    private record Reading(JsonNode header, JsonNode state) {}

    public static final int MAX_STATE_BYTES = 4 << 20;

    private Storage() {}

    public static byte[] save(World world) {
        world.header.stateVersion = world.type.rules().stateVersion();
        return world.ask(() -> {
            byte[] bytes = Json.STATE.writeValueAsBytes(new Writing(world.header, world.state));
            if (bytes.length > MAX_STATE_BYTES) {
                throw new IllegalStateException("A state may be 4 MiB at most, and this is " + bytes.length + " bytes");
            }
            return bytes;
        });
    }

    /** Who has a seat, which can be read even if the game's state cannot. */
    public static List<Player> playersOf(byte[] bytes) {
        Header header = Json.STATE.treeToValue(Json.parse(bytes, Reading.class).header(), Header.class);
        return header.seats.values().stream().map(Seat::player).toList();
    }

    /** The game's own part of {@link #save}. */
    public static byte[] stateOf(World world) {
        return world.ask(() -> Json.STATE.writeValueAsBytes(world.state));
    }

    /**
     * Reads and upgrades a world, which must then be {@linkplain #resume resumed}. Throws {@link
     * IllegalArgumentException} for another game's bytes, or a newer release's.
     */
    public static World open(Blueprint type, byte[] bytes) {
        Reading stored = Json.parse(bytes, Reading.class);
        if (!stored.header().path("type").asString("").equals(type.name())) {
            throw new IllegalArgumentException("This is not a saved game of " + type.name());
        }
        int version = stored.header().path("stateVersion").asInt();
        if (stored.header().path("format").asInt() > Header.FORMAT
                || version > type.rules().stateVersion()) {
            throw new IllegalArgumentException("A newer version of " + type.name() + " saved this game");
        }
        try {
            for (; version < type.rules().stateVersion(); version++) {
                type.rules().upgrade((ObjectNode) stored.state(), version);
            }
            Header header = Json.STATE.treeToValue(stored.header(), Header.class);
            header.type = type.name();
            return new World(type, header, Json.STATE.treeToValue(stored.state(), type.stateType()));
        } catch (RuntimeException e) {
            throw new RulesFailed(type, e);
        }
    }

    /** Hands an opened world its files again: its own timeline from {@link Time#place} on, and each seat's. */
    public static void resume(World world, Timeline timeline, Function<String, Timeline> seats) {
        world.timeline = timeline;
        world.served = timeline.at(Time.place(world));
        for (Seat seat : world.seats()) {
            seat.timeline = seats.apply(seat.player.id());
            seat.served = seat.timeline.at(Time.place(world));
        }
        world.ask(() -> {
            world.type.rules().opened(world.state, new WorldStep(world, true));
            return world;
        });
    }
}
