package dev.meanwhile.internal.realtime;

import static dev.meanwhile.internal.realtime.Guest.SERVICE;
import static dev.meanwhile.internal.realtime.Guest.roomOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.AtOnce;
import dev.meanwhile.internal.testing.TestSocket;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class MatchmakingTest {
    private final Guest ann = new Guest();
    private final Guest bob = new Guest();
    private final Map<String, Object> pool = Guest.newPool();

    @Test
    void thirtyPlayersRacingForOneRoomsSeatsGetThem() {
        JsonNode room = ann.open("trio");
        List<Answer> answers = AtOnce.run(30, n -> new Guest().enter("trio", room));

        assertThat(answers).filteredOn(answer -> answer.status() == 200).hasSize(2);
        assertThat(answers)
                .filteredOn(answer -> answer.status() != 200)
                .allSatisfy(answer -> answer.isProblem(409, "room_full"));
    }

    @Test
    void aPlayerWhoJoinsTwiceAtOnceGetsOneSeat() {
        List<JsonNode> joins = AtOnce.run(4, n -> ann.join("trio", pool).ok());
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
