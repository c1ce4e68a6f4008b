package dev.meanwhile.internal.realtime;

import static dev.meanwhile.internal.realtime.Guest.ADD_ONE;
import static dev.meanwhile.internal.realtime.Guest.LEDGER;
import static dev.meanwhile.internal.realtime.Guest.SERVICE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.platform.access.Revocation;
import dev.meanwhile.internal.platform.access.Revocations;
import dev.meanwhile.internal.platform.web.PublicOrigin;
import dev.meanwhile.internal.testing.Answer;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.Gate;
import dev.meanwhile.internal.testing.TestSocket;
import java.io.IOException;
import java.net.Socket;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class SocketTest {
    private final Guest ann = new Guest();
    private final Guest bob = new Guest();
    private final JsonNode room = ann.open("trio");
    private final TestSocket socket = TestSocket.open(room);

    @AfterEach
    void drop() {
        socket.close();
    }

    @Test
    void aTicketWorksOnce() {
        String url = room.get("url").asString();
        assertThat(TestSocket.refusal(url)).isEqualTo(401);
        assertThat(TestSocket.refusal(url + "x")).isEqualTo(401);
        assertThat(TestSocket.refusal(url.substring(0, url.indexOf('?')))).isEqualTo(401);
        assertThat(socket.ask(ADD_ONE)).isEqualTo("ok");
    }

    @Test
    void theUrlPointsAtTheGatewayThatWasCalled() {
        Answer joined = bob.caller()
                .with(PublicOrigin.HEADER, "https://play.example.com")
                .post("/v1/rooms/duo/join", Guest.newPool());
        assertThat(joined.ok().get("url").asString()).startsWith("wss://play.example.com/v1/socket?ticket=");
    }

    @Test
    void aPlayerGetsOneFramePerTickAtMost() {
        IntStream.range(0, 19).forEach(i -> socket.send(ADD_ONE));
        socket.ask(ADD_ONE);
        assertThat(socket.frames())
                .extracting(frame -> frame.get("tick").asLong())
                .doesNotHaveDuplicates()
                .isSorted();
        assertThat(socket.view().get("count").asLong()).isEqualTo(20);
    }

    @Test
    void aNewSocketKeepsTheSeatWhateverTheOldOneDoes() {
        socket.ask(ADD_ONE);
        try (TestSocket resumed = TestSocket.open(ann.enter("trio", room).ok())) {
            assertThat(socket.awaitClose()).isEqualTo(4001);
            socket.close();
            resumed.sendText("{\"id\": 1, \"command\": " + ADD_ONE + "}");
            SERVICE.clock().advance(Duration.ofMinutes(1));

            assertThat(resumed.ask(ADD_ONE)).isEqualTo("ok");
            assertThat(resumed.view().get("count").asLong()).isEqualTo(2);
        }
    }

    @Test
    void aHandshakeThatWasHeldUpDoesNotReplaceTheSocketOfALaterJoin() {
        JsonNode abandoned = ann.enter("trio", room).ok();
        try (TestSocket later = TestSocket.open(ann.enter("trio", room).ok())) {
            assertThat(TestSocket.turnedAway(abandoned)).isEqualTo(4001);
            assertThat(later.ask(ADD_ONE)).isEqualTo("ok");
        }
    }

    @Test
    void aLeaveThatWasHeldUpDoesNotTakeTheSeatOfAPlayerWhoCameBack() {
        String leave = "/v1/rooms/" + Guest.roomOf(room) + "/leave";
        Caller oneCall = bob.caller().keyed();
        bob.enter("trio", room).ok();
        oneCall.post(leave, null).is(204);

        try (TestSocket back = TestSocket.open(bob.enter("trio", room).ok())) {
            oneCall.post(leave, null).is(204);
            assertThat(back.ask(ADD_ONE)).isEqualTo("ok");
            bob.caller().keyed().post(leave, null).is(204);
            assertThat(back.awaitClose()).isEqualTo(1000);
        }
    }

    @Test
    void aSeatOutlastsADroppedResumeAndStillExpires() {
        JsonNode seat = bob.enter("trio", room).ok();
        for (int drops = 0; drops < 2; drops++) {
            TestSocket.open(drops == 0 ? seat : bob.enter("trio", room).ok()).close();
            Guest.awaitOnline(room, 1);
            SERVICE.clock().advance(Duration.ofSeconds(29));
            assertThat(Guest.inspect(room).get("players")).hasSize(2);
        }
        SERVICE.clock().advance(Duration.ofSeconds(1));
        socket.awaitView(view -> view.get("gems").size() == 1);
    }

    @Test
    void aPlayerWhoReturnsAfterTheirSeatExpiredIsNotServedTwice() {
        try (TestSocket first = TestSocket.open(bob.enter("trio", room).ok())) {
            first.ask(ADD_ONE);
        }
        Guest.awaitOnline(room, 1);
        SERVICE.clock().advance(Duration.ofSeconds(30));
        socket.awaitView(view -> view.get("gems").size() == 1);

        try (TestSocket back = TestSocket.open(bob.enter("trio", room).ok())) {
            assertThat(back.frames().get(0).get("lastId").asLong()).isEqualTo(1);
        }
    }

    @Test
    void aFloodIsClosedAndDelaysNobody() {
        TestSocket flooder = TestSocket.open(bob.enter("trio", room).ok());
        // The close may cut the flood short.
        catchThrowable(() -> IntStream.range(0, 5000).forEach(i -> flooder.sendText("{}")));
        assertThat(flooder.awaitClose()).isEqualTo(4004);
        assertThat(socket.ask(ADD_ONE)).isEqualTo("ok");
    }

    @Test
    void aMessageOverTheLimitIsClosed() {
        socket.sendText(" ".repeat(4097));
        assertThat(socket.awaitClose()).isEqualTo(1009);
    }

    @Test
    void aClientThatNeverReadsIsClosedBeforeItsFramesPileUp() throws IOException {
        try (Socket deaf = DeafClient.connect(bob.enter("trio", room).ok())) {
            Guest.awaitOnline(room, 2);
            await().atMost(Duration.ofSeconds(14)).until(() -> {
                socket.ask("{\"type\": \"fill\", \"bytes\": 900000}");
                return SERVICE.management()
                        .get("/actuator/prometheus")
                        .text()
                        .matches("(?s).*reason=\"too_slow\"[^}]*} [1-9].*");
            });
            Guest.awaitOnline(room, 1);
            assertThat(SERVICE.management().get("/actuator/prometheus").text())
                    .containsPattern("meanwhile_frames_dropped_total\\S* [1-9]");
            assertThat(deaf.isConnected() && socket.isOpen()).isTrue();
        }
    }

    @Test
    void aBanClosesTheSocket() {
        SERVICE.bean(Revocations.class)
                .learn(new Revocation(
                        ann.id(),
                        Revocation.Reason.BANNED,
                        SERVICE.clock().instant().plusSeconds(60)));
        assertThat(socket.awaitClose()).isEqualTo(4002);
    }

    @Test
    void rulesThatThrowEndTheirRoomAndNoOther() {
        try (TestSocket other = TestSocket.open(bob.open("trio"))) {
            socket.send("{\"type\": \"crash\"}");
            assertThat(socket.awaitClose()).isEqualTo(4000);
            assertThat(other.ask(ADD_ONE)).isEqualTo("ok");
        }
    }

    @Test
    void rulesThatOverrunTheirTickAreCountedByName() {
        bob.open("slow");
        await().untilAsserted(() -> assertThat(
                        SERVICE.management().get("/actuator/prometheus").text())
                .containsPattern("meanwhile_tick_overruns_total\\{[^}]*type=\"slow\"} [1-9]"));
    }

    @Test
    void commandsWaitBehindTheirPlayersPayment() {
        assertThat(socket.ask("{\"type\": \"buy\", \"then\": \"wear\"}")).isEqualTo("insufficient_funds");
        LEDGER.grant(ann.id(), "gems", 5);
        socket.send("{\"type\": \"buy\", \"then\": \"wear\"}");
        socket.send("{\"type\": \"buy\", \"then\": \"refuse\"}");
        socket.ask(ADD_ONE);

        assertThat(socket.frames().stream()
                        .flatMap(frame -> frame.path("answers").valueStream()))
                .extracting(answer -> answer.path("error").asString("ok"))
                .containsExactly("insufficient_funds", "ok", "sold_out", "ok");
        await().until(() -> LEDGER.balance(ann.id(), "hats") == 1 && LEDGER.balance(ann.id(), "gems") == 3);
        socket.awaitView(view -> view.at("/gems/" + ann.id()).asLong() == 3);
    }

    @Test
    void aNewSocketIsToldOfTheCommandsThatWaitedForAPayment() {
        LEDGER.grant(ann.id(), "gems", 2);
        TestSocket later;
        try (var ledger = new Gate()) {
            LEDGER.beforeNextCharge(ledger);
            socket.send("{\"type\": \"buy\", \"then\": \"wear\"}");
            socket.send(ADD_ONE);
            socket.awaitRead();
            ledger.awaitReached();
            later = TestSocket.connect(ann.enter("trio", room).ok());
            later.awaitRead();
            // A tick, in which a first frame could have gone out.
            TestSocket.open(bob.enter("trio", room).ok()).close();
        }

        try (later) {
            assertThat(later.awaitFirstFrame().get("lastId").asLong()).isEqualTo(2);
            assertThat(later.ask(ADD_ONE)).isEqualTo("ok");
            assertThat(later.view().get("count").asLong()).isEqualTo(3);
        }
    }

    @Test
    void aCommandMayComeInABinaryFrame() {
        socket.sendBinary(("{\"id\": 1, \"command\": " + ADD_ONE + "}").getBytes(UTF_8));
        assertThat(socket.answerTo(1)).isEqualTo("ok");

        socket.sendBinary(new byte[] {(byte) 0xff, 0, 7});
        socket.awaitFrame(frame -> frame.at("/events/0/type").asString("").equals("unreadable"));
    }

    @Test
    void aRoomGoesOnAndIsListedAgainAfterItsReplicaWasTakenForDead() {
        JdbcClient jdbc = SERVICE.bean(JdbcClient.class);
        jdbc.sql("delete from replica").update();
        await().until(() -> jdbc.sql("select owner is not null and finished_at is null from world where id = ?::uuid")
                .param(Guest.roomOf(room))
                .query(Boolean.class)
                .single());

        assertThat(socket.ask(ADD_ONE)).isEqualTo("ok");
        assertThat(ann.caller().get("/v1/rooms/mine").text()).contains(Guest.roomOf(room));
    }
}
