package dev.meanwhile.internal.realtime;

import static dev.meanwhile.internal.realtime.Guest.ADD_ONE;
import static dev.meanwhile.internal.realtime.Guest.SERVICE;
import static dev.meanwhile.internal.realtime.Guest.roomOf;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.testing.Concurrently;
import dev.meanwhile.internal.testing.RunningService;
import dev.meanwhile.internal.testing.TestSocket;
import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import tools.jackson.databind.JsonNode;

@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ReplicasTest {
    private static final RunningService SECOND =
            SERVICE.replica("meanwhile.socket.ping-after=500ms", "meanwhile.socket.close-after=4s");

    @AfterAll
    static void stop() {
        SECOND.close();
    }

    @Test
    void thirtyPlayersOnTwoReplicasFillTenRooms() {
        Map<String, Object> pool = Guest.newPool();
        List<JsonNode> joins = Concurrently.run(
                30,
                n -> new Guest()
                        .at(n % 2 == 0 ? SERVICE : SECOND)
                        .join("trio", pool)
                        .ok());

        assertThat(joins.stream()
                        .collect(Collectors.groupingBy(Guest::roomOf, Collectors.counting()))
                        .values())
                .hasSize(10)
                .containsOnly(3L);
    }

    @Test
    void aSilentClientIsClosedAndOneThatAnswersPingsIsNot() throws IOException {
        JsonNode room = new Guest().at(SECOND).open("duo");
        try (TestSocket idle = TestSocket.open(room);
                Socket dead = DeafClient.connect(new Guest().enter("duo", room).ok())) {
            dead.setSoTimeout(30_000);
            assertThat(new String(dead.getInputStream().readAllBytes(), UTF_8)).endsWith("silent");
            assertThat(idle.ask(ADD_ONE)).isEqualTo("ok");
        }
    }

    @Test
    @Order(Integer.MAX_VALUE)
    void aDrainingReplicaHandsOverWhatItCanAndLetsMatchesFinish() {
        Guest ann = new Guest().at(SECOND);
        JsonNode kept = ann.open("kept");
        JsonNode lobby = ann.join("lobby", Guest.newPool()).ok();
        JsonNode match = ann.open("duo");
        Map<String, Object> pool = Guest.newPool();
        TestSocket inUnrecorded = TestSocket.open(ann.join("fast", pool).ok());
        TestSocket rival = TestSocket.open(new Guest().join("fast", pool).ok());
        TestSocket inKept = TestSocket.open(kept);
        TestSocket inLobby = TestSocket.open(lobby);
        TestSocket inMatch = TestSocket.open(match);
        inKept.ask(ADD_ONE);

        CompletableFuture<Void> stopped = CompletableFuture.runAsync(SECOND::close, Concurrently.OWN_THREAD);

        assertThat(List.of(inKept.awaitClose(), inLobby.awaitClose())).containsOnly(1012);
        ann.join("duo", Map.of("private", true)).isProblem(503, "draining");
        try (TestSocket resumed =
                TestSocket.open(ann.at(SERVICE).enter("kept", kept).ok())) {
            assertThat(resumed.view().get("count").asLong()).isEqualTo(1);
        }
        assertThat(roomOf(ann.at(SERVICE).enter("lobby", lobby).ok())).isNotEqualTo(roomOf(lobby));
        assertThat(inMatch.ask(ADD_ONE)).isEqualTo("ok");
        inMatch.close();
        await().during(Duration.ofSeconds(1)).until(() -> !stopped.isDone());

        assertThat(inUnrecorded.ask("{\"type\": \"finish\"}")).isEqualTo("ok");
        assertThat(rival.awaitClose()).isEqualTo(4000);
        try (TestSocket resumed =
                TestSocket.open(ann.at(SERVICE).enter("duo", match).ok())) {
            assertThat(resumed.ask("{\"type\": \"finish\"}")).isEqualTo("ok");
        }
        // The seats that other tests have left behind expire.
        SERVICE.clock().advance(Duration.ofMinutes(1));
        assertThat(stopped).succeedsWithin(Duration.ofSeconds(30));
    }
}
