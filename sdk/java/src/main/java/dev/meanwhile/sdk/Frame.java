package dev.meanwhile.sdk;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.meanwhile.sdk.internal.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A room after one message from the server, with patches already merged. Frames share their unchanged parts, so read
 * them and do not change them.
 *
 * @param view what everyone sees
 * @param mine what only this player sees
 * @param events those of this message alone
 */
public record Frame(long tick, JsonObject view, @Nullable JsonElement mine, List<JsonObject> events) {

    public <V> V view(Class<V> shape) {
        return Json.GSON.fromJson(view, shape);
    }

    public <M> @Nullable M mine(Class<M> shape) {
        return Json.GSON.fromJson(mine, shape);
    }
}
