package dev.meanwhile.engine;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What a player asked for when joining, such as a mode. It comes from the client, so each reader checks it. */
public final class Options {

    public static final Options NONE = of(Map.of());

    @JsonValue
    private final Map<String, Object> values;

    private Options(Map<String, Object> values) {
        this.values = values;
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Options of(Map<String, ?> values) {
        var sorted = new TreeMap<String, Object>(values);
        sorted.replaceAll((name, value) -> isInt(value) ? ((Number) value).intValue() : value);
        return new Options(sorted);
    }

    /** Some engines write 5 as {@code 5.0}, and their players must be matched with everyone else. */
    private static boolean isInt(@Nullable Object value) {
        return value instanceof Number number && number.doubleValue() == number.intValue();
    }

    public String text(String name, String fallback) {
        if (values.getOrDefault(name, fallback) instanceof String text) {
            return text;
        }
        throw invalid(name, "text");
    }

    public boolean flag(String name) {
        if (values.getOrDefault(name, false) instanceof Boolean flag) {
            return flag;
        }
        throw invalid(name, "true or false");
    }

    public int number(String name, int min, int max, int fallback) {
        if (values.getOrDefault(name, fallback) instanceof Integer number && number >= min && number <= max) {
            return number;
        }
        throw invalid(name, "a whole number from " + min + " to " + max);
    }

    private static Refusal invalid(String name, String expected) {
        return new Refusal("invalid_option", "The option " + name + " must be " + expected + ".");
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Options options && values.equals(options.values);
    }

    @Override
    public int hashCode() {
        return values.hashCode();
    }

    @Override
    public String toString() {
        return values.toString();
    }
}
