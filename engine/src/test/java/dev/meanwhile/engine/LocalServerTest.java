package dev.meanwhile.engine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.meanwhile.engine.testkit.TestRoom;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class LocalServerTest {
    private static final RoomType TYPE = Well.room(new Well());
    private static final Player ANN = Player.of("ann", "Ann");

    private final LocalServer server = LocalServer.start(TYPE, Options.NONE, 1, TestRoom.START);
    private final List<String> frames = new ArrayList<>();
    private final Bridge bridge = server.connect(ANN, json -> frames.add(new String(json, UTF_8)));

    private String send(String frame) {
        bridge.send(frame.getBytes(UTF_8));
        return frames.get(frames.size() - 1);
    }

    @Test
    void aSavedGameOpensWithItsTimeLedgerAndCommandIds() {
        send("{\"id\": 1, \"command\": {\"type\": \"throw\", \"weight\": 1}}");
        LocalServer reopened = LocalServer.open(TYPE, server.save());
        reopened.advanceTo(TestRoom.START.plusSeconds(7200));
        frames.clear();
        Bridge again = reopened.connect(ANN, json -> frames.add(new String(json, UTF_8)));
        again.send("{\"id\": 2, \"command\": {\"type\": \"bless\", \"worthy\": true}}".getBytes(UTF_8));

        assertThat(frames.get(0)).contains("\"lastId\":1", "\"coins\":14");
        assertThat(frames.get(1)).contains("blessed");
    }

    @Test
    void bytesThatAreNoSavedGameAreRefusedWithTheCause() {
        assertThatThrownBy(() -> LocalServer.open(TYPE, "{}".getBytes(UTF_8))).hasMessageContaining("required");
        assertThatThrownBy(() -> LocalServer.open(RoomType.of("other", new Well()), server.save()))
                .hasMessage("This is not a saved game of other");
    }

    @Test
    void aResentCommandIsAppliedOnceAndOneWithoutAnIdIsNotAnswered() {
        String throwing = "{\"id\": 1, \"command\": {\"type\": \"throw\", \"weight\": 1}}";
        send(throwing);
        send(throwing);
        send("{\"command\": {\"type\": \"throw\", \"weight\": 0}}");
        assertThat(frames).hasSize(2);
    }

    @Test
    void aFrameWithNoReadableIdIsToldAsAnEvent() {
        assertThat(send("hello")).contains("\"events\":[{\"type\":\"unreadable\",\"error\":\"malformed_json\"");
        assertThat(send("{\"id\": 0, \"command\": {\"type\": \"seal\"}}")).contains("id counts from 1");
    }

    @Test
    void rulesThatThrowFailOneCommandAndLeaveNothingHalfDone() {
        assertThat(send("{\"id\": 1, \"command\": {\"type\": \"crash\"}}")).contains("rules_failed");
        assertThat(new String(server.save(), UTF_8)).doesNotContain("half");
    }

    @Test
    void aNewBridgeReplacesTheOldOneWhoseCloseThenMeansNothing() {
        var later = new ArrayList<byte[]>();
        server.connect(ANN, later::add);
        bridge.close();
        server.advanceTo(TestRoom.START.plusSeconds(1));
        assertThat(frames).hasSize(1);
        assertThat(later).hasSize(2);
    }
}
