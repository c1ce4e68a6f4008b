package dev.meanwhile.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class LoadCommandTest {
    private final Platform platform = Platform.shared();

    @ParameterizedTest
    @ValueSource(strings = {"pong", "plaza", "city", "saves", "sync"})
    void botsAreAnsweredWithoutErrors(String scenario) {
        Platform.Exit exit =
                platform.run("load", scenario, "--players=2", "--rate=3", "--warm-up=0", "--seconds=3", "--json");

        assertThat(exit.code()).as(exit.toString()).isZero();
        JsonNode result = JsonMapper.shared().readTree(exit.out());
        assertThat(result.at("/answers/count").asLong()).isPositive();
        assertThat(result.get("errors")).isEmpty();
    }

    @Test
    void aStudiosOwnCommandsAreSentAndTheirRefusalsCounted() {
        Platform.Exit exit = platform.run(
                "load",
                "room",
                "--type=plaza",
                "--command={\"type\":\"sell\",\"fish\":\"kind<1..3>\"}",
                "--players=1",
                "--rate=5",
                "--warm-up=0",
                "--seconds=2");
        assertThat(exit.out()).contains("Refused by the rules: unknown_fish (", "Errors: none");
    }
}
