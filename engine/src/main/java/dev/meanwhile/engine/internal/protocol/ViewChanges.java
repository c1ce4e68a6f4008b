package dev.meanwhile.engine.internal.protocol;

import dev.meanwhile.engine.internal.json.Json;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Compares each view with the one before, once for all who watch. */
final class ViewChanges {
    /** @param member {@code view} or {@code patch} */
    record Change(String member, byte[] json) {}

    /** Below this, a patch saves a few bytes of a packet and costs more than encoding the view did. */
    private static final int WORTH_A_PATCH = 256;

    private byte @Nullable [] last;
    private @Nullable JsonNode lastTree;

    /** Null if nothing changed. */
    @Nullable
    Change next(byte[] view) {
        byte[] before = last;
        last = view;
        if (Arrays.equals(before, view)) {
            return null;
        }
        if (before == null || view.length < WORTH_A_PATCH) {
            lastTree = null;
            return new Change("view", view);
        }
        JsonNode beforeTree = lastTree == null ? Json.VIEW.readTree(before) : lastTree;
        lastTree = Json.VIEW.readTree(view);
        if (beforeTree instanceof ObjectNode was && lastTree instanceof ObjectNode is) {
            ObjectNode patch = MergePatch.between(was, is);
            byte[] json = Json.STATE.writeValueAsBytes(patch);
            if (json.length < view.length) {
                return patch.isEmpty() ? null : new Change("patch", json);
            }
        }
        return new Change("view", view);
    }
}
