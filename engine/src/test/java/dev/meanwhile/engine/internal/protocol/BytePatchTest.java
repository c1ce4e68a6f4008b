package dev.meanwhile.engine.internal.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.engine.internal.json.Json;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.node.ObjectNode;

class BytePatchTest {
    private static final List<String> WORDS = List.of("a", "ab", "", "1,2", "}", "{\"", "\\", "é:😀", "[", " ");

    @Test
    void givesTheSamePatchAsTheTreesDo() {
        var dice = new SplittableRandom(1);
        for (int trial = 0; trial < 5000; trial++) {
            ObjectNode before = object(dice, 3);
            ObjectNode after = changed(before, dice);
            ObjectWriter writer = trial % 10 == 0 ? Json.VIEW.writerWithDefaultPrettyPrinter() : Json.VIEW.writer();

            byte[] patch = BytePatch.between(writer.writeValueAsBytes(before), writer.writeValueAsBytes(after));

            JsonNode read = patch == null ? Json.VIEW.createObjectNode() : Json.VIEW.readTree(patch);
            assertThat(MergePatch.apply(before, read)).isEqualTo(after);
            // Blanks count as part of a value, so they can only make a patch longer.
            if (trial % 10 != 0) {
                assertThat(read).isEqualTo(MergePatch.between(before, after));
            }
        }
    }

    private static ObjectNode changed(ObjectNode before, SplittableRandom dice) {
        ObjectNode after = dice.nextInt(5) == 0 ? object(dice, 1) : Json.VIEW.createObjectNode();
        for (var member : before.properties()) {
            int fate = dice.nextInt(10);
            if (fate == 0) {
                after.set(member.getKey(), value(dice, 2));
            } else if (fate > 1) {
                JsonNode value = member.getValue();
                after.set(member.getKey(), value instanceof ObjectNode inner ? changed(inner, dice) : value);
            }
        }
        return dice.nextInt(5) == 0 ? after.set(word(dice), value(dice, 2)) : after;
    }

    private static ObjectNode object(SplittableRandom dice, int depth) {
        ObjectNode object = Json.VIEW.createObjectNode();
        for (int left = dice.nextInt(6); left > 0; left--) {
            object.set(word(dice), value(dice, depth - 1));
        }
        return object;
    }

    private static JsonNode value(SplittableRandom dice, int depth) {
        var nodes = Json.VIEW.getNodeFactory();
        return switch (dice.nextInt(depth > 0 ? 5 : 3)) {
            case 0 -> nodes.numberNode(List.of(1, 12, 123, -1).get(dice.nextInt(4)));
            case 1 -> nodes.stringNode(word(dice));
            case 2 -> nodes.arrayNode().add(word(dice)).add(nodes.objectNode().put(word(dice), true));
            default -> object(dice, depth);
        };
    }

    private static String word(SplittableRandom dice) {
        return WORDS.get(dice.nextInt(WORDS.size()));
    }
}
