package dev.meanwhile.sdk.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import dev.meanwhile.sdk.MeanwhileException;
import java.util.ArrayList;
import java.util.List;
import okhttp3.Headers;

/** An HTTP answer, read whole. */
public record Reply(int status, Headers headers, byte[] body) {

    /** An empty body is an empty object. */
    public JsonObject json() {
        return body.length == 0 ? new JsonObject() : as(JsonObject.class);
    }

    public <T> T as(Class<T> type) {
        try {
            T value = Json.GSON.fromJson(new String(body, UTF_8), type);
            if (value == null) {
                throw new JsonParseException("The body is empty");
            }
            return value;
        } catch (JsonParseException e) {
            // Most often the sign-in page of a public network.
            throw new MeanwhileException(MeanwhileException.OFFLINE, "The answer is not from a Meanwhile server.", e);
        }
    }

    public <T> List<T> items(Class<T> type) {
        var items = new ArrayList<T>();
        Json.objects(json(), "items").forEach(item -> items.add(Json.GSON.fromJson(item, type)));
        return items;
    }
}
