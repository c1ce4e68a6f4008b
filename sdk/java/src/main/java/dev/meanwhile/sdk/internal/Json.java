package dev.meanwhile.sdk.internal;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

public final class Json {
    public static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

    private Json() {}

    /** From names and values in turn. A null value leaves its name out. */
    public static JsonObject object(@Nullable Object... members) {
        var object = new JsonObject();
        for (int i = 0; i < members.length; i += 2) {
            if (members[i + 1] != null) {
                object.add(String.valueOf(members[i]), GSON.toJsonTree(members[i + 1]));
            }
        }
        return object;
    }

    /** A copy, as JSON, of a record, a map, a Gson tree or JSON text. */
    public static JsonObject objectOf(Object value) {
        JsonElement tree = value instanceof String text ? JsonParser.parseString(text) : GSON.toJsonTree(value);
        if (!tree.isJsonObject()) {
            throw new IllegalArgumentException("A JSON object is needed, not " + tree);
        }
        return tree.getAsJsonObject();
    }

    public static String text(JsonObject object, String name, String otherwise) {
        JsonElement member = object.get(name);
        return member != null && member.isJsonPrimitive() ? member.getAsString() : otherwise;
    }

    /** Empty if the member is missing. */
    public static List<JsonObject> objects(JsonObject object, String name) {
        var objects = new ArrayList<JsonObject>();
        if (object.get(name) instanceof JsonArray array) {
            array.forEach(item -> objects.add(item.getAsJsonObject()));
        }
        return objects;
    }
}
