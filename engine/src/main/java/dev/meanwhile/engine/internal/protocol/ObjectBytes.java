package dev.meanwhile.engine.internal.protocol;

import dev.meanwhile.engine.internal.json.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.util.ByteArrayBuilder;

/** A JSON object put together from members that are already encoded. */
public final class ObjectBytes {
    private final ByteArrayBuilder out;

    public ObjectBytes(int expectedBytes) {
        out = new ByteArrayBuilder(expectedBytes + 64);
    }

    public ObjectBytes put(String name, long number) {
        name(name);
        ascii(Long.toString(number));
        return this;
    }

    public ObjectBytes putValue(String name, Object value) {
        return put(name, Json.VIEW.writeValueAsBytes(value));
    }

    /** Leaves a null out. */
    public ObjectBytes put(String name, byte @Nullable [] json) {
        if (json != null) {
            name(name);
            out.write(json);
        }
        return this;
    }

    /** Leaves an empty list out. */
    ObjectBytes putAll(String name, List<byte[]> items) {
        for (int i = 0; i < items.size(); i++) {
            if (i == 0) {
                name(name);
            }
            out.append(i == 0 ? '[' : ',');
            out.write(items.get(i));
        }
        if (!items.isEmpty()) {
            out.append(']');
        }
        return this;
    }

    public byte[] end() {
        out.append('}');
        return out.toByteArray();
    }

    private void name(String name) {
        ascii(out.size() == 0 ? "{\"" : ",\"");
        ascii(name);
        ascii("\":");
    }

    private void ascii(String text) {
        for (int i = 0; i < text.length(); i++) {
            out.append(text.charAt(i));
        }
    }
}
