package dev.meanwhile.engine.internal.protocol;

import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.engine.internal.json.JsonFault;
import dev.meanwhile.engine.internal.world.ClientFrame;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.ObjectReader;

/** Reads the frames of one game's clients. No bytes make it throw. */
public final class FrameReader {
    private record Sent<C>(@Nullable Long id, C command) {}

    /** The largest whole number that a JavaScript client can count to. */
    private static final long MAX_ID = (1L << 53) - 1;

    private static final int LONGEST_DETAIL = 300;

    private final ObjectReader reader;

    public FrameReader(WorldType type) {
        reader = Json.STRICT.readerFor(
                Json.STRICT.getTypeFactory().constructParametricType(Sent.class, type.commandType()));
    }

    public ClientFrame read(byte[] json) {
        try {
            Sent<?> sent = reader.readValue(json);
            if (sent == null || (sent.id() != null && !isId(sent.id()))) {
                String detail = "A frame is {\"id\": 1, \"command\": {...}}, where id counts from 1 or is left out.";
                return new ClientFrame(0, null, new Refusal("invalid_field", detail), true);
            }
            return new ClientFrame(sent.id() == null ? 0 : sent.id(), sent.command(), null, false);
        } catch (JacksonException e) {
            JsonFault fault = JsonFault.of(e);
            String detail = fault.message()
                    .substring(0, Math.min(LONGEST_DETAIL, fault.message().length()));
            long id = idOf(json);
            return new ClientFrame(id, null, new Refusal(fault.kind().code(), detail), id == 0);
        }
    }

    private static long idOf(byte[] json) {
        // Token by token, so that an id is found even where what follows it is no JSON, such as a bare NaN.
        try (JsonParser parser = Json.STRICT.createParser(json)) {
            parser.nextToken();
            for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                if (parser.nextToken().isNumeric() && name.equals("id")) {
                    long id = parser.readValueAs(long.class);
                    return isId(id) ? id : 0;
                }
                parser.skipChildren();
            }
            return 0;
        } catch (JacksonException malformed) {
            return 0;
        }
    }

    private static boolean isId(long id) {
        return id >= 1 && id <= MAX_ID;
    }
}
