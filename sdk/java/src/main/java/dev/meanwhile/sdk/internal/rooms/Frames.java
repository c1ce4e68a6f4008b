package dev.meanwhile.sdk.internal.rooms;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.meanwhile.sdk.Frame;
import dev.meanwhile.sdk.internal.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Turns the server's messages into whole frames. */
public final class Frames {
    public static final Frame NONE = new Frame(0, new JsonObject(), null, List.of());

    private Frames() {}

    public static Frame next(Frame last, JsonObject message) {
        JsonObject view = message.get("view") instanceof JsonObject whole ? whole : last.view();
        if (message.get("patch") instanceof JsonObject patch) {
            view = patched(view, patch);
        }
        JsonElement mine = message.has("mine") ? message.get("mine") : last.mine();
        long tick = message.has("tick") ? message.get("tick").getAsLong() : last.tick();
        return new Frame(tick, view, mine == null || mine.isJsonNull() ? null : mine, Json.objects(message, "events"));
    }

    /** RFC 7396. Copies only the objects that change, and leaves the target as it was. */
    private static JsonObject patched(@Nullable JsonElement target, JsonObject patch) {
        var result = new JsonObject();
        if (target instanceof JsonObject object) {
            result.asMap().putAll(object.asMap());
        }
        patch.asMap().forEach((name, change) -> {
            if (change.isJsonNull()) {
                result.remove(name);
            } else {
                result.add(name, change instanceof JsonObject inner ? patched(result.get(name), inner) : change);
            }
        });
        return result;
    }
}
