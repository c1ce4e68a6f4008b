package dev.meanwhile.games.town;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.io.SerializedString;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.annotation.JsonSerialize;

/** A part of the view that never changes, and so is copied into every view but the first. */
@JsonSerialize(using = EncodedOnce.Copier.class)
final class EncodedOnce {
    static final class Copier extends ValueSerializer<EncodedOnce> {
        @Override
        public void serialize(EncodedOnce part, JsonGenerator out, SerializationContext context) {
            SerializedString json = part.json;
            if (json == null) {
                var bytes = new ByteArrayOutputStream();
                try (JsonGenerator first = context.createGenerator(bytes)) {
                    context.writeValue(first, part.value);
                }
                json = new SerializedString(bytes.toString(UTF_8));
                json.asUnquotedUTF8();
                part.json = json;
            }
            out.writeRawValue(json);
        }
    }

    private final Object value;
    private volatile @Nullable SerializedString json;

    EncodedOnce(Object value) {
        this.value = value;
    }
}
