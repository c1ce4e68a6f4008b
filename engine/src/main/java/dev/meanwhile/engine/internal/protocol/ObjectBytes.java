package dev.meanwhile.engine.internal.protocol;

import dev.meanwhile.engine.internal.json.Bytes;
import dev.meanwhile.engine.internal.json.Json;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A JSON object put together from members that are already encoded. */
public final class ObjectBytes {
    private static final int BYTES_FOR_NAMES = 56;

    private final Bytes bytes;

    public ObjectBytes(int expectedBytes) {
        bytes = new Bytes(expectedBytes + BYTES_FOR_NAMES);
    }

    public ObjectBytes put(String name, long number) {
        name(name).add(number);
        return this;
    }

    public ObjectBytes putValue(String name, Object value) {
        return put(name, Json.VIEW.writeValueAsBytes(value));
    }

    /** Leaves a null out. */
    public ObjectBytes put(String name, byte @Nullable [] json) {
        if (json != null) {
            name(name).add(json);
        }
        return this;
    }

    /** Leaves an empty list out. */
    ObjectBytes putAll(String name, List<byte[]> items) {
        if (!items.isEmpty()) {
            name(name);
            for (int i = 0; i < items.size(); i++) {
                bytes.add(i == 0 ? '[' : ',').add(items.get(i));
            }
            bytes.add(']');
        }
        return this;
    }

    public byte[] end() {
        return bytes.add('}').toArray();
    }

    private Bytes name(String name) {
        return bytes.add(bytes.size() == 0 ? '{' : ',')
                .add('"')
                .addAscii(name)
                .add('"')
                .add(':');
    }
}
