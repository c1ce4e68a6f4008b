package dev.meanwhile.internal.realtime;

import static dev.meanwhile.internal.realtime.Guest.ADD_ONE;
import static dev.meanwhile.internal.realtime.Guest.LEDGER;
import static dev.meanwhile.internal.realtime.Guest.SERVICE;
import static dev.meanwhile.internal.realtime.Guest.roomOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.host.store.ReplayStore;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.players.Erasure;
import dev.meanwhile.internal.testing.TestSocket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class StoredRoomTest {
    private final Guest ann = new Guest();
    private final Guest bob = new Guest();

    private static void awaitUnload(JsonNode room) {
        Guest.awaitOnline(room, 0);
        SERVICE.clock().advance(Duration.ofSeconds(60));
        await().until(() -> SERVICE.bean(JdbcClient.class)
                .sql("select owner is null from world where id = ?::uuid")
                .param(roomOf(room))
                .query(Boolean.class)
                .single());
    }

    @Test
    void anUnloadedRoomKeepsItsSeatsItsStateAndItsDeadline() {
        JsonNode room = ann.open("kept");
        bob.enter("kept", room).ok();
        try (TestSocket socket = TestSocket.open(room)) {
            socket.ask(ADD_ONE);
        }
        awaitUnload(room);

        SERVICE.clock().advance(Duration.ofHours(1));
        await().until(() -> LEDGER.balance(ann.id(), "gems") == 1);

        assertThat(bob.caller().get("/v1/rooms/mine").ok().get("items")).isEmpty();
        assertThat(ann.caller().get("/v1/rooms/mine").ok().at("/items/0/roomId").asString())
                .isEqualTo(roomOf(room));
        try (TestSocket socket = TestSocket.open(ann.enter("kept", room).ok())) {
            assertThat(socket.view().get("count").asLong()).isEqualTo(1);
        }
    }

    @Test
    void aPlayerWhoMissedTheEndIsShownIt() {
        JsonNode room = ann.open("kept");
        TestSocket.open(bob.enter("kept", room).ok()).close();
        TestSocket socket = TestSocket.open(room);
        socket.ask(ADD_ONE);
        socket.ask("{\"type\": \"finish\"}");
        assertThat(socket.awaitClose()).isEqualTo(4000);

        TestSocket late = TestSocket.open(bob.enter("kept", room).ok());
        assertThat(late.awaitClose()).isEqualTo(4000);
        assertThat(late.view().get("count").asLong()).isEqualTo(1);
        new Guest().enter("kept", room).isProblem(409, "room_ended");
    }

    @Test
    void aFinishedGameIsListedAndOpenedAgainByThoseWhoStayed() {
        JsonNode room = ann.open("kept");
        bob.enter("kept", room).ok();
        bob.caller().post("/v1/rooms/" + roomOf(room) + "/leave", null).is(204);
        replayed(ann.open("duo"));
        try (TestSocket socket = TestSocket.open(room)) {
            socket.ask(ADD_ONE);
            socket.ask("{\"type\": \"finish\"}");
        }
        awaitUnload(room);

        assertThat(bob.caller().get("/v1/rooms/mine?finished=true").ok().get("items"))
                .isEmpty();
        assertThat(ann.caller().get("/v1/rooms/mine?finished=true").ok().get("items"))
                .extracting(Guest::roomOf)
                .containsExactly(roomOf(room));
        TestSocket again = TestSocket.open(
                ann.join("kept", Map.of("code", room.get("code").asString())).ok());
        assertThat(again.awaitClose()).isEqualTo(4000);
        assertThat(again.view().get("count").asLong()).isEqualTo(1);
    }

    @Test
    void theOldestReplayGoesWhenAllTogetherAreTooLarge() {
        ReplayStore replays = SERVICE.bean(ReplayStore.class);
        List<UUID> rooms = Stream.generate(() -> UUID.fromString(roomOf(ann.open("kept"))))
                .limit(3)
                .toList();

        rooms.forEach(room -> replays.append(room, 1, new byte[900_000], true));

        await().atMost(Duration.ofSeconds(30))
                .until(() -> replays.read(rooms.get(0)).isEmpty());
        assertThat(rooms.subList(1, 3)).allMatch(room -> replays.read(room).isPresent());
        SERVICE.admin().get("/admin/v1/rooms/" + rooms.get(0)).ok();
        rooms.forEach(replays::delete);
    }

    @Test
    void anAirlineGameIsReplayedAcrossAnUnloadAndADeadline() {
        JsonNode room =
                ann.join("airline", Map.of("options", Map.of("computers", 2))).ok();
        assertThat(bob.caller().get("/v1/rooms").text()).doesNotContain(roomOf(room));
        try (TestSocket socket = TestSocket.open(room)) {
            assertThat(socket.ask("{\"type\": \"buyPlane\"}")).isEqualTo("ok");
            assertThat(socket.mine().get("orders").toString()).isEqualTo("[{\"type\":\"buyPlane\"}]");
        }
        awaitUnload(room);
        SERVICE.clock().advance(Duration.ofDays(3));
        JsonNode view = Guest.inspect(room).get("view");
        assertThat(view.get("turn").asInt()).isGreaterThan(1);

        assertThat(replayed(room).get("view")).isEqualTo(view);
    }

    @Test
    void aPongMatchIsReplayedToTheSameEnd() {
        JsonNode room = ann.open("pong");
        List<TestSocket> players = List.of(
                TestSocket.open(room), TestSocket.open(bob.enter("pong", room).ok()));
        players.forEach(player -> player.ask("{\"type\": \"ready\"}"));
        // Enough for the replay to be stored in several parts.
        for (int i = 0; i < 100; i++) {
            players.forEach(player -> player.send("{\"type\": \"move\", \"delta\": 2}"));
            players.get(i % 2).ask("{\"type\": \"move\", \"delta\": " + (i % 30 - 16) + "}");
        }
        SERVICE.admin().get("/admin/v1/replays/" + roomOf(room)).isProblem(409, "room_running");

        assertThat(replayed(room).at("/view/phase").asString()).isEqualTo("playing");
        assertThat(downloaded(room).get(0).toString()).contains("\"type\":\"start\"", "\"seed\"");
    }

    @Test
    void aDownloadedCommandNamesItsPlayerAfterAnEarlierSeatWasGivenUp() {
        JsonNode room = ann.open("kept");
        try (TestSocket bobs = TestSocket.open(bob.enter("kept", room).ok());
                TestSocket anns = TestSocket.open(room)) {
            bobs.ask(ADD_ONE);
            anns.ask(ADD_ONE);
            ann.caller().post("/v1/rooms/" + roomOf(room) + "/leave", "{}").is(204);
            bobs.ask(ADD_ONE);
        }

        assertThat(replayed(room).at("/view/count").asInt()).isEqualTo(3);
        assertThat(downloaded(room))
                .filteredOn(line -> line.get("type").asString().equals("command"))
                .allSatisfy(line -> assertThat(line.get("command")).hasToString("{\"type\":\"add\",\"amount\":1}"))
                .extracting(line -> UUID.fromString(line.get("playerId").asString()))
                .containsExactly(bob.id(), ann.id(), bob.id());
    }

    @Test
    void deletingAPlayerRemovesTheirSeatsAndTheReplaysThatNameThem() {
        JsonNode running = ann.open("kept");
        JsonNode over = ann.open("duo");
        bob.enter("kept", running).ok();
        replayed(over);
        assertThat(SERVICE.neighbour()
                        .get("/internal/players/" + ann.id() + "/export")
                        .ok()
                        .get("rooms"))
                .hasSize(2);

        SERVICE.neighbour()
                .post("/internal/players/erase", new Erasure(Service.REALTIME, ann.id()))
                .is(204);

        assertThat(Guest.inspect(running).toString()).doesNotContain(ann.id().toString());
        SERVICE.admin().get("/admin/v1/replays/" + roomOf(over)).isProblem(404, "room_not_found");
        SERVICE.admin().delete("/admin/v1/rooms/" + roomOf(running)).is(204);
        SERVICE.admin().get("/admin/v1/replays/" + roomOf(running)).isProblem(404, "replay_not_found");
    }

    @Test
    void aRivalKeepsTheGameThatADeletionEndsButNoneThatStillNamesThePlayer() {
        JsonNode forfeited = ann.open("duel");
        JsonNode over = ann.open("duel");
        JsonNode alone = ann.open("duel");
        bob.enter("duel", forfeited).ok();
        bob.enter("duel", over).ok();
        SERVICE.admin().delete("/admin/v1/rooms/" + roomOf(over)).is(204);

        SERVICE.neighbour()
                .post("/internal/players/erase", new Erasure(Service.REALTIME, ann.id()))
                .is(204);

        assertThat(bob.caller().get("/v1/rooms/mine?finished=true").ok().get("items"))
                .extracting(Guest::roomOf)
                .containsExactly(roomOf(forfeited));
        assertThat(Guest.inspect(forfeited).toString()).doesNotContain(ann.id().toString());
        SERVICE.admin().get("/admin/v1/replays/" + roomOf(forfeited)).isProblem(404, "replay_not_found");
        SERVICE.admin().get("/admin/v1/rooms/" + roomOf(alone)).isProblem(404, "room_not_found");
    }

    @Test
    void aRoomWhoseDeadlineThrowsBlocksNoDeletionAndCanBeClosed() {
        JsonNode room = ann.open("kept");
        try (TestSocket socket = TestSocket.open(room)) {
            socket.ask("{\"type\": \"doom\", \"age\": 3600}");
            SERVICE.clock().advance(Duration.ofHours(2));
            assertThat(socket.awaitClose()).isEqualTo(4000);
        }
        SERVICE.neighbour()
                .post("/internal/players/erase", new Erasure(Service.REALTIME, ann.id()))
                .is(204);
        SERVICE.admin().delete("/admin/v1/rooms/" + roomOf(room)).is(204);
        bob.enter("kept", room).isProblem(404, "room_not_found");
    }

    private static List<JsonNode> downloaded(JsonNode room) {
        String lines = SERVICE.admin().get("/admin/v1/replays/" + roomOf(room)).text();
        return lines.lines().map(JsonMapper.shared()::readTree).toList();
    }

    private static JsonNode replayed(JsonNode room) {
        SERVICE.admin().delete("/admin/v1/rooms/" + roomOf(room)).is(204);
        JsonNode result = await().until(
                        () -> SERVICE.admin().get("/admin/v1/replays/" + roomOf(room) + "/result"),
                        answer -> answer.status() != 409)
                .ok();
        assertThat(result.get("same").asBoolean()).isTrue();
        return result;
    }
}
