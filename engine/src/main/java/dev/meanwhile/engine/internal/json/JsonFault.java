package dev.meanwhile.engine.internal.json;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.engine.internal.Excerpt;
import dev.meanwhile.engine.internal.Names;
import java.util.Collection;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.exc.InvalidNullException;
import tools.jackson.databind.exc.InvalidTypeIdException;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.exc.ValueInstantiationException;

/** Why some JSON was refused, in the terms of whoever wrote it: a place and a cause, and no Java class names. */
public record JsonFault(Kind kind, String message) {

    public JsonFault {
        message = Excerpt.of(message);
    }

    public enum Kind {
        MALFORMED("malformed_json"),
        UNKNOWN_FIELD("unknown_field"),
        UNKNOWN_TYPE("unknown_command"),
        /** A field is missing or is the wrong kind of value. */
        WRONG_SHAPE("invalid_field"),
        /** The shape is right, but a constructor refused the content. */
        INVALID_CONTENT("invalid_content");

        private final String code;

        Kind(String code) {
            this.code = code;
        }

        /** The same in a problem response and in a socket's answer. */
        public String code() {
            return code;
        }
    }

    /** How the parser words a trailing comma. */
    private static final Pattern VALUE_MISSING_AT_END =
            Pattern.compile("Unexpected character \\('[]}]'.*(expecting double-quote|expected a (valid )?value)");

    public static JsonFault of(JacksonException e) {
        String place = place(e);
        if (e instanceof UnrecognizedPropertyException unknown) {
            Collection<Object> known = requireNonNullElse(unknown.getKnownPropertyIds(), List.of());
            return at(Kind.UNKNOWN_FIELD, place, "unknown field; the fields here are " + listed(known.stream()));
        }
        if (e instanceof InvalidTypeIdException type) {
            String given = type.getTypeId() == null ? "no \"type\"" : "unknown type \"" + type.getTypeId() + "\"";
            return at(
                    Kind.UNKNOWN_TYPE,
                    place,
                    given + "; the types are " + listed(cases(type.getBaseType().getRawClass())));
        }
        if (e instanceof ValueInstantiationException && e.getCause() != null) {
            return at(Kind.INVALID_CONTENT, place, String.valueOf(e.getCause().getMessage()));
        }
        if (e instanceof InvalidNullException || e.getOriginalMessage().startsWith("Missing required")) {
            return at(Kind.WRONG_SHAPE, place, "a value is required");
        }
        if (e instanceof InputCoercionException) {
            return at(Kind.WRONG_SHAPE, place, "the number is out of range");
        }
        if (e.getOriginalMessage().startsWith("Trailing token")) {
            return new JsonFault(Kind.MALFORMED, "more follows the end of the JSON" + line(e));
        }
        if (e instanceof MismatchedInputException mismatch) {
            return at(Kind.WRONG_SHAPE, place, "expected " + expected(mismatch.getTargetType()));
        }
        if (e instanceof StreamConstraintsException) {
            return new JsonFault(
                    Kind.MALFORMED,
                    "JSON may nest " + Json.MAX_DEPTH + " deep at most, and hold no giant name or number");
        }
        if (VALUE_MISSING_AT_END.matcher(e.getOriginalMessage()).lookingAt()) {
            return new JsonFault(Kind.MALFORMED, "malformed JSON" + line(e) + ": a trailing comma, or a missing value");
        }
        // What follows the first bracket or backquote is advice for programmers on how to configure the parser.
        String cause = e.getOriginalMessage().split(" \\((start marker|for|not recognized)|: enable `", 2)[0];
        return new JsonFault(Kind.MALFORMED, "malformed JSON" + line(e) + ": " + cause);
    }

    private static JsonFault at(Kind kind, String place, String cause) {
        return new JsonFault(kind, place.isEmpty() ? cause : place + ": " + cause);
    }

    private static String place(JacksonException e) {
        var place = new StringBuilder();
        for (JacksonException.Reference step : e.getPath()) {
            if (step.getPropertyName() != null) {
                place.append(place.isEmpty() ? "" : ".").append(step.getPropertyName());
            } else if (step.getIndex() >= 0) {
                place.append('[').append(step.getIndex()).append(']');
            }
        }
        return place.toString();
    }

    private static String line(JacksonException e) {
        TokenStreamLocation at = e.getLocation();
        return at == null || at.getLineNr() < 1 ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
    }

    private static Stream<String> cases(Class<?> type) {
        return type.isSealed()
                ? Stream.of(type.getPermittedSubclasses()).flatMap(JsonFault::cases)
                : Stream.of(Names.onTheWire(type));
    }

    private static String listed(Stream<?> names) {
        String list = names.map(Object::toString).sorted().collect(Collectors.joining(", "));
        return list.isEmpty() ? "none" : list;
    }

    private static String expected(@Nullable Class<?> type) {
        if (type == null) {
            return "another kind of value";
        }
        if (type.isEnum()) {
            return "one of " + listed(Stream.of(type.getEnumConstants()).map(Json.STRICT::writeValueAsString));
        }
        if (type.isArray() || Collection.class.isAssignableFrom(type)) {
            return "a list";
        }
        return switch (type.getSimpleName()) {
            case "int", "long", "short", "Integer", "Long", "Short" -> "a whole number";
            case "double", "float", "Double", "Float", "BigDecimal" -> "a number";
            case "boolean", "Boolean" -> "true or false";
            case "String" -> "text";
            case "UUID" -> "an id";
            case "Instant" -> "a time such as 2030-01-31T12:00:00Z";
            default -> "an object";
        };
    }
}
