package dev.meanwhile.internal.platform.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TypedTextTest {

    @Test
    void invisibleCharactersGoWhereverTheyAre() {
        assertThat(TypedText.clean("\uFEFF\u202A7K\u00ADQ2\uFE0FM\u202C\u200B")).isEqualTo("7KQ2M");
    }

    @Test
    void spaceGoesOnlyFromTheEnds() {
        assertThat(TypedText.clean("\u200B \u00A0Zoë 🫶\u3000\r\n")).isEqualTo("Zoë 🫶");
    }

    @Test
    void anOptionalFieldWithNothingToSeeIsAbsent() {
        assertThat(TypedText.cleanOrNull(null)).isNull();
        assertThat(TypedText.cleanOrNull("")).isNull();
        assertThat(TypedText.cleanOrNull(" \u200B")).isNull();
        assertThat(TypedText.cleanOrNull(" a")).isEqualTo("a");
    }
}
