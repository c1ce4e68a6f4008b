package dev.meanwhile.engine.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExcerptTest {
    @ParameterizedTest
    @ValueSource(strings = {"x", "two words ", "\n", "😀"})
    void aHugeValueIsCutAndTheSentenceAroundItStays(String unit) {
        String excerpt = Excerpt.of("The name " + unit.repeat(500_000) + " is too long.");

        assertThat(excerpt).startsWith("The name ").contains("…").endsWith(" is too long.");
        assertThat(excerpt.codePoints())
                .hasSizeLessThanOrEqualTo(2000)
                .noneMatch(point -> Character.getType(point) == Character.SURROGATE);
    }

    @Test
    void aLongExplanationStaysWhole() {
        String message = "the fields here are " + "a, ".repeat(600);
        assertThat(Excerpt.of(message)).isEqualTo(message);
    }
}
