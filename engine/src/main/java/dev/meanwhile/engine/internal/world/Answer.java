package dev.meanwhile.engine.internal.world;

import org.jspecify.annotations.Nullable;

/** The decision on a command. It is sent only if the id is not zero. */
public record Answer(
        long id, @Nullable String error, @Nullable String detail) {
    Answer interned() {
        return new Answer(id, error == null ? null : error.intern(), detail == null ? null : detail.intern());
    }
}
