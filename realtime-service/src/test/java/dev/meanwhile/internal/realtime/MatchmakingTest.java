package dev.meanwhile.internal.realtime;

import static dev.meanwhile.internal.realtime.Guest.SERVICE;
import static dev.meanwhile.internal.realtime.Guest.awaitMatchable;
import static dev.meanwhile.internal.realtime.Guest.roomOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.Concurrently;
import dev.meanwhile.internal.testing.TestSocket;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class MatchmakingTest {
    private final Guest ann = new Guest();
    private final Guest bob = new Guest();
    private final Map<String, Object> pool = Guest.newPool();

    @Test
    void thirtyPlayersRacingForOneRoomsSeatsGetThem() {
        JsonNode room = ann.open("trio");
        List<Answer> answers = Concurrently.run(30, n -> new Guest().enter("trio", room));

        assertThat(answers).filteredOn(answer -> answer.status() == 200).hasSize(2);
        assertThat(answers)
                .filteredOn(answer -> answer.status() != 200)
                .allSatisfy(answer -> answer.isProblem(409, "room_full"));
    }

    @Test
    void aPlayerWhoJoinsTwiceAtOnceGetsOneSeat() {
        List<JsonNode> joins = Concurrently.run(4, n -> ann.join("trio", pool).ok());
        assertThat(joins).extracting(Guest::roomOf).containsOnly(roomOf(joins.get(0)));
        assertThat(Guest.inspect(joins.get(0)).get("players")).hasSize(1);
    }

    @Test
    void poolsAndPrivateRoomsKeepStrangersApart() {
        JsonNode secret = ann.join("duo", Map.of("private", true, "options", pool.get("options")))
                .ok();
        String stranger = roomOf(new Guest().join("duo", pool).ok());
        String elsewhere = roomOf(new Guest().join("duo", Guest.newPool()).ok());
        String typed = " " + secret.get("code").asString().toLowerCase(Locale.ROOT);

        assertThat(List.of(roomOf(secret), stranger, elsewhere)).doesNotHaveDuplicates();
        assertThat(roomOf(bob.join("duo", Map.of("code", typed)).ok())).isEqualTo(roomOf(secret));
        assertThat(bob.caller().get("/v1/rooms?type=duo").text())
                .contains(stranger)
                .doesNotContain(roomOf(secret));
    }

    @Test
    void theGameDecidesWhoGetsAPrivateRoomAndAPoolsTextDoesNot() {
        String name = "friends of " + ann.id();
        Map<String, Object> shared = Map.of("options", Map.of("pool", name));
        String alone = roomOf(new Guest()
                .join("duo", Map.of("options", Map.of("pool", name, "alone", true)))
                .ok());
        String anns = roomOf(ann.join("duo", shared).ok());

        assertThat(bob.caller().get("/v1/rooms?type=duo").text()).doesNotContain(alone);
        assertThat(roomOf(bob.join("duo", shared).ok())).isEqualTo(anns).isNotEqualTo(alone);
    }

    @Test
    void emptyFieldsAreUnusedAndInvisibleCharactersInACodeDoNotCount() {
        String unused =
                "{\"private\": false, \"code\": \"%s\", \"roomId\": \"%s\", \"spectate\": false, \"options\": %s}";
        JsonNode room = ann.open("trio");
        String typed = "\u200e" + room.get("code").asString() + "\u200b\u00a0";

        assertThat(roomOf(bob.join("trio", unused.formatted(typed, "", "{}")).ok()))
                .isEqualTo(roomOf(room));
        assertThat(roomOf(bob.join("trio", unused.formatted("", roomOf(room), "\"\""))
                        .ok()))
                .isEqualTo(roomOf(room));
        String matched = roomOf(bob.join("trio", unused.formatted("", "", "{}")).ok());
        bob.join("trio", unused.formatted(" ", "", "{}")).isProblem(404, "room_not_found");

        for (String list : List.of("/v1/rooms?type=&cursor=&limit=", "/v1/rooms/mine?type=&finished=&cursor=&limit=")) {
            assertThat(bob.caller().get(list).text()).contains(matched);
        }
        assertThat(SERVICE.admin()
                        .get("/admin/v1/rooms?type=&player=&finished=")
                        .text())
                .contains(matched);
    }

    @Test
    void aStrangerIsNotMatchedWithAPlayerWhoDroppedUntilTheyAreBack() {
        JsonNode room = ann.join("trio", pool).ok();
        TestSocket.open(room).close();
        awaitMatchable(room, false);

        JsonNode elsewhere = bob.join("trio", pool).ok();
        assertThat(roomOf(elsewhere)).isNotEqualTo(roomOf(room));
        bob.caller().post("/v1/rooms/" + roomOf(elsewhere) + "/leave", null).is(204);

        TestSocket back = TestSocket.open(ann.enter("trio", room).ok());
        awaitMatchable(room, true);
        assertThat(roomOf(new Guest().join("trio", pool).ok())).isEqualTo(roomOf(room));
        back.close();
    }

    @Test
    void aFriendWithTheCodeJoinsAPlayerWhoDropped() {
        JsonNode room = ann.open("duo");
        TestSocket.open(room).close();
        awaitMatchable(room, false);

        bob.join("duo", Map.of("code", room.get("code").asString())).ok();
    }

    @Test
    void aRetriedJoinOpensNoSecondPrivateRoom() {
        for (Object body : List.of(Map.of("private", true), Map.of("options", Map.of("alone", true)))) {
            Caller oneCall = ann.caller().keyed();
            List<JsonNode> joins = Concurrently.run(
                    3, n -> oneCall.post("/v1/rooms/duo/join", body).ok());
            assertThat(joins).extracting(Guest::roomOf).containsOnly(roomOf(joins.get(0)));
        }
        assertThat(ann.caller().get("/v1/rooms/mine").ok().get("items")).hasSize(2);
    }

    @Test
    void aPlayerHasAHundredUnfinishedRoomsAtMostHoweverTheyJoin() {
        JsonNode first = ann.open("duo");
        IntStream.range(1, 98).forEach(n -> ann.open("duo"));
        List<JsonNode> others = Stream.generate(() -> bob.open("duo")).limit(9).toList();

        List<Answer> racing = Concurrently.run(
                9,
                n -> n % 3 == 0
                        ? ann.enter("duo", others.get(n))
                        : ann.join("duo", n % 3 == 1 ? Guest.newPool() : Map.of("private", true)));

        assertThat(racing)
                .filteredOn(answer -> answer.status() != 200)
                .hasSize(7)
                .allSatisfy(answer -> answer.isProblem(409, "too_many_rooms"));
        ann.enter("duo", first).ok();
        ann.join("duo", Map.of("roomId", roomOf(others.get(1)), "spectate", true))
                .ok();
        ann.caller().post("/v1/rooms/" + roomOf(first) + "/leave", null).is(204);
        await().until(() -> ann.enter("duo", others.get(1)).status() == 200);
    }

    @Test
    void aPlayerWhoIsTurnedAwayLeavesNoTraceInTheRoom() {
        JsonNode room = ann.open("duo");
        bob.join("duo", Map.of("roomId", roomOf(room), "options", Map.of("rude", true)))
                .isProblem(409, "rude");

        assertThat(SERVICE.neighbour()
                        .get("/internal/players/" + bob.id() + "/export")
                        .ok()
                        .get("rooms"))
                .isEmpty();
    }

    @Test
    void badJoinsNameTheirCause() {
        ann.join("chess", Map.of()).isProblem(404, "unknown_room_type");
        ann.join("duo", Map.of("code", "NOSUCH")).isProblem(404, "room_not_found");
        ann.enter("trio", bob.open("duo")).isProblem(404, "room_not_found");
        ann.join("duo", Map.of("private", true, "code", "X")).isProblem(422, "invalid_content");
        ann.join("duo", Map.of("options", Map.of("pool", 5))).isProblem(409, "invalid_option");
        ann.join("duo", "{\"options\": {\"a\": " + "[".repeat(62) + "]".repeat(62) + "}}")
                .isProblem(422, "invalid_option");
        ann.join("duo", Map.of("options", Map.of("rude", true))).isProblem(409, "rude");
        ann.join("duo", Map.of("options", Map.of("pool", "x".repeat(5000)))).isProblem(413, "too_large");
    }

    @Test
    void aSeatThatNobodyComesForIsFreedAndThePlayersLeftWaitingAreBroughtTogether() {
        JsonNode first = ann.join("duo", pool).ok();
        try (TestSocket waiting = TestSocket.open(first)) {
            JsonNode unused = new Guest().join("duo", pool).ok();
            JsonNode second = bob.join("duo", pool).ok();
            assertThat(roomOf(second)).isNotEqualTo(roomOf(first));
            TestSocket apart = TestSocket.open(second);
            assertThat(roomOf(new Guest().join("duo", pool).ok())).isEqualTo(roomOf(second));

            SERVICE.clock().advance(Duration.ofSeconds(30));

            assertThat(apart.awaitClose()).isEqualTo(1012);
            assertThat(roomOf(bob.enter("duo", second).ok())).isEqualTo(roomOf(first));
            waiting.awaitView(view -> view.get("gems").has(bob.id().toString()));
            assertThat(TestSocket.refusal(unused.get("url").asString())).isEqualTo(401);
        }
    }

    @Test
    void theRoomWaitsForAHeldSeatAndEndsWithItsLast() {
        JsonNode room = ann.open("duo");
        TestSocket leaving = TestSocket.open(room);
        JsonNode held = bob.enter("duo", room).ok();
        ann.caller().post("/v1/rooms/" + roomOf(room) + "/leave", null).is(204);
        assertThat(leaving.awaitClose()).isEqualTo(1000);

        TestSocket.open(held).close();
        Guest.awaitOnline(room, 0);
        SERVICE.clock().advance(Duration.ofSeconds(30));

        await().until(() ->
                SERVICE.admin().get("/admin/v1/rooms/" + roomOf(room)).status() == 409);
        bob.enter("duo", room).isProblem(409, "room_ended");
    }

    @Test
    void aSpectatorTakesNoSeatAndCannotAct() {
        JsonNode room = ann.open("duo");
        try (TestSocket eve = TestSocket.open(bob.join("duo", Map.of("roomId", roomOf(room), "spectate", true))
                .ok())) {
            assertThat(eve.ask(Guest.ADD_ONE)).isEqualTo("spectator");
            assertThat(Guest.inspect(room).get("spectators").asInt()).isEqualTo(1);
            assertThat(SERVICE.anonymous()
                            .get("/v1/stats")
                            .ok()
                            .get("playersOnline")
                            .asInt())
                    .isPositive();
            assertThat(SERVICE.operator(Role.VIEWER)
                            .get("/admin/v1/rooms/" + roomOf(room))
                            .ok()
                            .has("seed"))
                    .isFalse();

            SERVICE.admin().delete("/admin/v1/rooms/" + roomOf(room)).is(204);
            assertThat(eve.awaitClose()).isEqualTo(4000);
        }
    }
}
