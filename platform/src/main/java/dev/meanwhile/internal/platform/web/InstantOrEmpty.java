package dev.meanwhile.internal.platform.web;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;

/** For an optional time, since some serializers write "" for none. */
public final class InstantOrEmpty extends ValueDeserializer<Instant> {
    @Override
    public @Nullable Instant deserialize(JsonParser parser, DeserializationContext context) {
        boolean empty =
                parser.hasToken(JsonToken.VALUE_STRING) && parser.getString().isEmpty();
        return empty ? null : context.readValue(parser, Instant.class);
    }
}
