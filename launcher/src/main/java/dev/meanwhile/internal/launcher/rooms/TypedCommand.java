package dev.meanwhile.internal.launcher.rooms;

import static java.util.Objects.requireNonNullElse;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.Strictness;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A command as a person types it: JSON, or its type followed by {@code name=value} pairs. */
final class TypedCommand {
    private static final Pattern PAIR = Pattern.compile("\\s+(\\w+)=");
    private static final Gson STRICT =
            new GsonBuilder().setStrictness(Strictness.STRICT).create();

    private TypedCommand() {}

    /** A value runs up to the next name, so {@code say text=hello there} needs no quotes. */
    static JsonObject parse(String line) {
        if (line.startsWith("{")) {
            try {
                return STRICT.fromJson(line, JsonObject.class);
            } catch (JsonParseException e) {
                throw new IllegalArgumentException("That is not valid JSON: " + line, e);
            }
        }
        String[] parts = PAIR.split(line, -1);
        if (!parts[0].matches("\\w+")) {
            throw new IllegalArgumentException("Type a command as in: move x=3 y=4, or as JSON. Not: " + line);
        }
        var command = new JsonObject();
        command.addProperty("type", parts[0]);
        Matcher names = PAIR.matcher(line);
        for (int i = 1; names.find(); i++) {
            command.add(names.group(1), value(parts[i]));
        }
        return command;
    }

    /** JSON if it is valid JSON, and otherwise text. */
    static JsonElement value(String text) {
        try {
            return requireNonNullElse(STRICT.fromJson(text, JsonElement.class), STRICT.toJsonTree(text));
        } catch (JsonParseException e) {
            return STRICT.toJsonTree(text);
        }
    }
}
