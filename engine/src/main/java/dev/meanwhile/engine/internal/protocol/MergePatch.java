package dev.meanwhile.engine.internal.protocol;

import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** RFC 7396, for trees that hold no nulls. */
public final class MergePatch {
    private MergePatch() {}

    public static ObjectNode between(ObjectNode before, ObjectNode after) {
        ObjectNode patch = after.objectNode();
        for (var member : after.properties()) {
            JsonNode old = before.get(member.getKey());
            if (old instanceof ObjectNode was && member.getValue() instanceof ObjectNode is) {
                ObjectNode inner = between(was, is);
                if (!inner.isEmpty()) {
                    patch.set(member.getKey(), inner);
                }
            } else if (!member.getValue().equals(old)) {
                patch.set(member.getKey(), member.getValue());
            }
        }
        for (String name : before.propertyNames()) {
            if (!after.has(name)) {
                patch.putNull(name);
            }
        }
        return patch;
    }

    /** Leaves both arguments as they are. */
    public static JsonNode apply(@Nullable JsonNode target, JsonNode patch) {
        if (!(patch instanceof ObjectNode changes)) {
            return patch;
        }
        ObjectNode result = changes.objectNode();
        if (target instanceof ObjectNode members) {
            result.setAll(members);
        }
        for (var change : changes.properties()) {
            if (change.getValue().isNull()) {
                result.remove(change.getKey());
            } else {
                result.set(change.getKey(), apply(result.get(change.getKey()), change.getValue()));
            }
        }
        return result;
    }
}
