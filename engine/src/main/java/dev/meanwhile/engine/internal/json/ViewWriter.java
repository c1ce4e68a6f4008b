package dev.meanwhile.engine.internal.json;

import java.io.ByteArrayOutputStream;
import tools.jackson.core.JsonGenerator;

/** Encodes as {@link Json#VIEW} does, but keeps its generator: making one costs more than a small view does. */
public final class ViewWriter {
    private static final int MOST_BYTES_KEPT = 64 << 10;
    private static final ThreadLocal<ViewWriter> OWN = ThreadLocal.withInitial(ViewWriter::new);

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final JsonGenerator generator =
            Json.VIEW.writer().withRootValueSeparator("").createGenerator(out);

    private ViewWriter() {}

    public static byte[] bytesOf(Object value) {
        boolean reusable = false;
        try {
            byte[] json = OWN.get().write(value);
            reusable = json.length <= MOST_BYTES_KEPT;
            return json;
        } finally {
            // One that failed is stuck in the middle of a value.
            if (!reusable) {
                OWN.remove();
            }
        }
    }

    private byte[] write(Object value) {
        out.reset();
        // Through the mapper, whose context is new each time: the generator's own would remember objects that have ids.
        Json.VIEW.writeValue(generator, value);
        return out.toByteArray();
    }
}
