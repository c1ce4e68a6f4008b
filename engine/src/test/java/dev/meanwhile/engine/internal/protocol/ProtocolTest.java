package dev.meanwhile.engine.internal.protocol;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Step;
import dev.meanwhile.engine.Well;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.engine.internal.world.ClientFrame;
import dev.meanwhile.engine.testkit.TestPlayer;
import dev.meanwhile.engine.testkit.TestRoom;
import jakarta.json.JsonObject;
import jakarta.json.JsonValue;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProtocolTest {
    private final TestRoom room = TestRoom.of(Well.room(new Well())).start();
    private final TestPlayer ann = room.join("ann");
    private final TestPlayer bob = room.join("bob");

    private static String last(TestPlayer player) {
        return player.frames().get(player.frames().size() - 1);
    }

    @Test
    void theFirstFrameHasTheWholeViewAndTheRecentRefusals() {
        ann.send(new Well.Wish(4));
        assertThat(ann.attempt(new Well.Throw(0))).isEqualTo("too_light");
        ann.drop();
        ann.resume();

        assertThat(last(ann))
                .isEqualTo("{\"tick\":0,\"you\":\"ann\",\"lastId\":2,"
                        + "\"view\":{\"age\":0,\"coins\":0,\"luckyDays\":0,\"signs\":{}},\"mine\":{\"wish\":4},"
                        + "\"answers\":[{\"id\":2,\"error\":\"too_light\",\"detail\":\"It floats.\"}]}");
    }

    @Test
    void whatIsNotNewIsLeftOutAndAnEmptyFrameIsNotSent() {
        ann.send(new Well.Wish(4));
        assertThat(last(ann)).isEqualTo("{\"tick\":1,\"mine\":{\"wish\":4},\"answers\":[{\"id\":1}]}");
        ann.send(new Well.Wish(0));
        assertThat(last(ann)).isEqualTo("{\"tick\":2,\"mine\":null,\"answers\":[{\"id\":2}]}");
        assertThat(bob.frames()).hasSize(1);
    }

    @Test
    void aRefusedCommandHasNoEffectsAndDrawsNothing() {
        ann.attempt(new Well.Throw(0));
        assertThat(room.outcomes()).isEmpty();
        ann.send(new Well.Throw(1));

        TestPlayer undisturbed = TestRoom.of(Well.room(new Well())).start().join("ann");
        undisturbed.send(new Well.Throw(1));
        assertThat(bob.events()).hasSize(1).isEqualTo(undisturbed.events());
        assertThat(bob.events().get(0).get("type").asString()).isEqualTo("splash");
    }

    @Test
    void anAwardCountsOnceAndAPriceIsKeptOnlyIfTheCommandIsApplied() {
        assertThat(ann.attempt(new Well.Bless(true))).isEqualTo("insufficient_funds");
        ann.send(new Well.Throw(1));
        ann.send(new Well.Throw(1));
        assertThat(ann.attempt(new Well.Bless(false))).isEqualTo("unworthy");
        assertThat(ann.balance("gems")).isEqualTo(3);

        ann.send(new Well.Bless(true));
        assertThat(ann.balance("gems")).isEqualTo(1);
        assertThat(last(ann)).contains("blessed");
        assertThat(bob.frames()).noneMatch(frame -> frame.contains("blessed"));
    }

    @Test
    void aSpectatorCannotActAndAThirdPlayerFindsNoSeat() {
        assertThat(room.watch("eve").attempt(new Well.Wish(1))).isEqualTo("spectator");
        assertThatThrownBy(() -> room.join("cy")).hasMessage("Every seat is taken.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"type": "throw", "weight": 1e999}   | invalid_field
            {"type": "throw", "weight": "NaN"}   | invalid_field
            {"type": "throw", "weight": NaN}     | malformed_json
            {"type": "throw", "weight": "1"}     | invalid_field
            {"type": "wish", "number": 1e308}    | invalid_field
            {"type": "wish"}                     | invalid_field
            {"type": "wish", "number": 1, "x": 1}| unknown_field
            {"type": "fly"}                      | unknown_command
            null                                 | invalid_field
            """)
    void aBadCommandIsAnsweredWithItsCause(String command, String code) {
        assertThat(ann.attempt(command)).isEqualTo(code);
    }

    @Test
    void anIdMayBeWrittenWithAPointIfItIsWhole() {
        var reader = new FrameReader(WorldType.of(Well.room(new Well())));

        assertThat(reader.read("{\"id\": 7.0, \"command\": {\"number\": 4.0, \"type\": \"wish\"}}".getBytes(UTF_8)))
                .isEqualTo(new ClientFrame(7, new Well.Wish(4), null, false));
        assertThat(reader.read("{\"command\": [], \"id\": 7.0}".getBytes(UTF_8)).id())
                .isEqualTo(7);
        assertThat(reader.read("{\"id\": 7.5, \"command\": {\"type\": \"seal\"}}".getBytes(UTF_8))
                        .unreadable())
                .isTrue();
    }

    @Test
    void aCommandKeepsItsTypeWhereverItIsWritten() {
        assertThat(Json.VIEW.writeValueAsString(Map.of("orders", List.of(new Well.Wish(1), new Well.Seal()))))
                .isEqualTo("{\"orders\":[{\"type\":\"wish\",\"number\":1},{\"type\":\"seal\"}]}");
    }

    @Test
    void tellingNobodyIsAnErrorAndNotABroadcast() {
        Well careless = new Well() {
            @Override
            public void join(State state, Player player, Step step) {
                step.tell(null, Map.of("cards", 3));
            }
        };
        assertThatThrownBy(() -> TestRoom.of(Well.room(careless)).start().join("ann"))
                .hasMessageContaining("playerId");
    }

    @Test
    void theLastFrameComesBeforeTheClose() {
        ann.send(new Well.Seal());
        assertThat(last(ann)).contains("answers");
        assertThat(List.of(ann.closeCode(), bob.closeCode())).containsOnly(4000);
    }

    @Test
    void anIndependentLibraryRebuildsEveryViewFromThePatches() {
        var dice = new Random(1);
        JsonValue rebuilt = JsonValue.NULL;
        int read = 0;
        for (int i = 0; i < 300; i++) {
            ann.send(new Well.Sign(
                    "place \"" + dice.nextInt(30), dice.nextInt(3) == 0 ? null : "text Š " + dice.nextInt(3)));
            room.tick(dice.nextInt(2));
            for (; read < bob.frames().size(); read++) {
                JsonObject frame = parse(bob.frames().get(read));
                rebuilt = frame.containsKey("view")
                        ? frame.get("view")
                        : jakarta.json.Json.createMergePatch(frame.get("patch")).apply(rebuilt);
            }
            assertThat(rebuilt).isEqualTo(parse(room.view().toString()));
        }
        assertThat(bob.frames()).filteredOn(frame -> frame.contains("null")).isNotEmpty();
        assertThat(bob.view()).isEqualTo(room.view());
    }

    private static JsonObject parse(String json) {
        return jakarta.json.Json.createReader(new StringReader(json)).readObject();
    }
}
