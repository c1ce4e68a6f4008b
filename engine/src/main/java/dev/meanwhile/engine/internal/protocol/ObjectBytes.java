package dev.meanwhile.engine.internal.protocol;

import dev.meanwhile.engine.internal.json.Json;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A JSON object put together from members that are already encoded. */
public final class ObjectBytes {
    private static final int BYTES_FOR_NAMES = 56;

    private byte[] bytes;
    private int size;

    public ObjectBytes(int expectedBytes) {
        bytes = new byte[expectedBytes + BYTES_FOR_NAMES];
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
            append(json);
        }
        return this;
    }

    /** Leaves an empty list out. */
    ObjectBytes putAll(String name, List<byte[]> items) {
        if (!items.isEmpty()) {
            name(name);
            for (int i = 0; i < items.size(); i++) {
                ascii(i == 0 ? "[" : ",");
                append(items.get(i));
            }
            ascii("]");
        }
        return this;
    }

    public byte[] end() {
        ascii("}");
        return Arrays.copyOf(bytes, size);
    }

    private void name(String name) {
        ascii(size == 0 ? "{\"" : ",\"");
        ascii(name);
        ascii("\":");
    }

    private void ascii(String text) {
        makeRoom(text.length());
        for (int i = 0; i < text.length(); i++) {
            bytes[size++] = (byte) text.charAt(i);
        }
    }

    private void append(byte[] json) {
        makeRoom(json.length);
        System.arraycopy(json, 0, bytes, size, json.length);
        size += json.length;
    }

    private void makeRoom(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, size + more + BYTES_FOR_NAMES));
        }
    }
}
