package dev.meanwhile.engine.internal.json;

import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.deser.DeserializationProblemHandler;

/** Lua and PHP have one type for lists and objects, so an empty one arrives as either {@code []} or {@code {}}. */
final class EmptyTables extends DeserializationProblemHandler {
    @Override
    public Object handleUnexpectedToken(
            DeserializationContext context,
            JavaType expected,
            @Nullable JsonToken token,
            JsonParser parser,
            @Nullable String message) {
        if (expected.isCollectionLikeType() || expected.isArrayType()) {
            return parser.hasToken(JsonToken.START_OBJECT) && parser.nextToken() == JsonToken.END_OBJECT
                    ? context.readTreeAsValue(context.getNodeFactory().arrayNode(), expected)
                    : NOT_HANDLED;
        }
        return parser.hasToken(JsonToken.START_ARRAY) && parser.nextToken() == JsonToken.END_ARRAY
                ? context.readTreeAsValue(context.getNodeFactory().objectNode(), expected)
                : NOT_HANDLED;
    }
}
