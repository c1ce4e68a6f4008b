package dev.meanwhile.internal.asset.experiments;

import dev.meanwhile.internal.platform.text.TypedText;
import org.jspecify.annotations.Nullable;

/** An event as it is sent. */
record Reported(String id, String name, @Nullable Double value) {
    /** Small enough that no sum or variance overflows. */
    static final double LARGEST_VALUE = 1e15;

    /** PostgreSQL refuses a square that underflows. */
    private static final double SMALLEST_VALUE = 1e-15;

    Reported {
        name = TypedText.clean(name);
        Labels.check("id", id, Labels.EVENT_LENGTH);
        Labels.check("name", name, Labels.EVENT_LENGTH);
        if (value != null && !(Math.abs(value) <= LARGEST_VALUE)) {
            throw new IllegalArgumentException("the value must be from -1e15 to 1e15");
        }
    }

    /** Without a value, a sum counts events. */
    double amount() {
        if (value == null) {
            return 1;
        }
        return Math.abs(value) < SMALLEST_VALUE ? 0 : value;
    }
}
