package dev.meanwhile.engine.internal.world;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.engine.internal.json.JsonFault;
import java.util.List;
import java.util.function.Function;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.StreamReadException;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A world as bytes: {@code {"header": ..., "state": ...}}, where the header has the versions of both. */
public final class Storage {
    /** What can be read of a stored world without its rules. */
    public record Contents(long tick, long seed, List<Player> players, JsonNode state) {}

    private record Writing(Header header, Object state) {}

    private static final class Damaged extends IllegalArgumentException {
        Damaged(String message) {
            super(message);
        }
    }

    public static final int MAX_STATE_BYTES = 4 << 20;

    private Storage() {}

    public static byte[] save(World world) {
        world.header.format = world.header.neededFormat();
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
        return headerOf(bytes).seats.values().stream().map(Seat::player).toList();
    }

    public static Contents contentsOf(byte[] bytes) {
        Header header = headerOf(bytes);
        return new Contents(header.tick, header.seed, playersOf(bytes), read(bytes, "state", JsonNode.class));
    }

    static Header headerOf(byte[] bytes) {
        return read(bytes, "header", Header.class);
    }

    /** The game's own part of {@link #save}. */
    public static byte[] stateOf(World world) {
        return world.ask(() -> Json.STATE.writeValueAsBytes(world.state));
    }

    /**
     * Reads and upgrades a world, which must then be {@linkplain #resume resumed}. Throws {@link
     * IllegalArgumentException} for another game's bytes, or a newer release's.
     */
    public static World open(WorldType type, byte[] bytes) {
        JsonNode stored = read(bytes, "header", JsonNode.class);
        if (!stored.path("type").asString("").equals(type.name())) {
            throw new IllegalArgumentException("This is not a saved game of " + type.name());
        }
        int version = stored.path("stateVersion").asInt();
        if (stored.path("format").asInt() > Header.FORMAT
                || version > type.rules().stateVersion()) {
            throw new IllegalArgumentException("A newer version of " + type.name() + " saved this game");
        }
        try {
            Header header = Json.STATE.treeToValue(stored, Header.class);
            header.type = type.name();
            return new World(type, header, readState(type, bytes, version));
        } catch (Damaged e) {
            throw e;
        } catch (RuntimeException e) {
            throw new RulesFailed(type, e);
        }
    }

    /** Hands an opened world its files again: its own timeline from {@link Time#assetTime} on, and each seat's. */
    public static void resume(World world, Timeline timeline, Function<String, Timeline> seats) {
        world.timeline = timeline;
        world.served = timeline.at(Time.assetTime(world));
        for (Seat seat : world.seats()) {
            seat.timeline = seats.apply(seat.player.id());
            seat.served = seat.timeline.at(Time.assetTime(world));
        }
        world.opened();
    }

    /** Only an upgrade needs a tree, which would double the time. */
    private static Object readState(WorldType type, byte[] bytes, int storedVersion) {
        if (storedVersion == type.rules().stateVersion()) {
            return read(bytes, "state", type.stateType());
        }
        ObjectNode state = read(bytes, "state", ObjectNode.class);
        for (int version = storedVersion; version < type.rules().stateVersion(); version++) {
            type.rules().upgrade(state, version);
        }
        return Json.STATE.treeToValue(state, type.stateType());
    }

    private static <T> T read(byte[] bytes, String member, Class<T> type) {
        return type.cast(read(bytes, member, Json.STATE.constructType(type)));
    }

    private static Object read(byte[] bytes, String member, JavaType type) {
        try (JsonParser parser = Json.STATE.createParser(bytes)) {
            parser.nextToken();
            for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                if (parser.nextToken() != JsonToken.VALUE_NULL && name.equals(member)) {
                    return parser.readValueAs(type);
                }
                parser.skipChildren();
            }
        } catch (StreamReadException e) {
            throw new Damaged(JsonFault.of(e).message());
        }
        throw new Damaged("This is not a saved game: it has no " + member);
    }
}
