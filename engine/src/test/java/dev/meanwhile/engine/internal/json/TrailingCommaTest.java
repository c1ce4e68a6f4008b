package dev.meanwhile.engine.internal.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class TrailingCommaTest {
    @ParameterizedTest
    @ValueSource(strings = {"{\"a\": 1,\n}", "[1,\n]"})
    void aTrailingCommaIsNamedWithItsLine(String json) {
        assertThatThrownBy(() -> Json.parse(json.getBytes(UTF_8), JsonNode.class))
                .hasMessageContainingAll("line 2", "trailing comma");
    }
}
