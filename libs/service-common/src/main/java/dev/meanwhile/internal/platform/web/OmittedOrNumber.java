package dev.meanwhile.internal.platform.web;

import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/** For a number that may be left out but not be null: a script's unset variable must not mean "everyone". */
public final class OmittedOrNumber extends ValueDeserializer<Double> {
    @Override
    public Double deserialize(JsonParser parser, DeserializationContext context) {
        return parser.currentToken().isNumeric() ? context.readValue(parser, Double.class) : getNullValue(context);
    }

    @Override
    public Double getNullValue(DeserializationContext context) {
        return context.reportInputMismatch(Double.class, "expected a number");
    }

    @Override
    public @Nullable Double getAbsentValue(DeserializationContext context) {
        return null;
    }
}
