package dev.meanwhile.engine.internal.protocol;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Compares each view with the one before, once for all who watch. */
final class ViewChanges {
    /** @param member {@code view} or {@code patch} */
    record Change(String member, byte[] json) {}

    /** Below this, a patch saves a few bytes of a packet and costs more than encoding the view did. */
    private static final int WORTH_A_PATCH = 256;

    private byte @Nullable [] last;

    /** Null if nothing changed. */
    @Nullable
    Change next(byte[] view) {
        byte[] before = last;
        last = view;
        if (Arrays.equals(before, view)) {
            return null;
        }
        if (before != null && view.length >= WORTH_A_PATCH && before[0] == '{' && view[0] == '{') {
            byte[] patch = BytePatch.between(before, view);
            if (patch == null) {
                return null;
            }
            if (patch.length < view.length) {
                return new Change("patch", patch);
            }
        }
        return new Change("view", view);
    }
}
