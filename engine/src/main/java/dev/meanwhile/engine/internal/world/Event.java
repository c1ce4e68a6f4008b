package dev.meanwhile.engine.internal.world;

import dev.meanwhile.engine.internal.Names;
import dev.meanwhile.engine.internal.json.Json;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** @param to null for everyone */
public record Event(@Nullable String to, byte[] json) {
    /** Events beyond this in one player's frame are dropped; the view still tells the outcome. */
    public static final int MAX_BYTES_PER_FRAME = 256 << 10;

    public static Event of(@Nullable String to, Object event) {
        JsonNode tree = Json.VIEW.valueToTree(event);
        if (event instanceof Record && tree instanceof ObjectNode fields && !fields.has("type")) {
            tree = fields.objectNode()
                    .put("type", Names.onTheWire(event.getClass()))
                    .setAll(fields);
        }
        return new Event(to, Json.VIEW.writeValueAsBytes(tree));
    }
}
