package dev.meanwhile.internal.city;

import static dev.meanwhile.internal.city.Mayor.ADD_ONE;
import static dev.meanwhile.internal.city.Mayor.LEDGER;
import static dev.meanwhile.internal.city.Mayor.SERVICE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.host.routing.WorldRouter;
import dev.meanwhile.internal.host.world.Input;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.players.Charge;
import dev.meanwhile.internal.platform.players.Erasure;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.Concurrently;
import dev.meanwhile.internal.testing.Gate;
import dev.meanwhile.internal.testing.TestSocket;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.function.IntSupplier;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class CommandTest {
    private final Mayor ann = Mayor.ofTally();

    private static String buy(String then) {
        return "{\"type\": \"buy\", \"then\": \"" + then + "\"}";
    }

    @Test
    void simultaneousFirstVisitsFoundOneCity() {
        Caller player = SERVICE.as(SERVICE.newSession());
        assertThat(Concurrently.run(
                        8, n -> player.get("/v1/city").ok().get("id").asString()))
                .hasSize(8)
                .containsOnly(player.get("/v1/city").ok().get("id").asString());
    }

    @Test
    void aCommandIsAppliedOnceHoweverOftenItIsSent() {
        Caller keyed = ann.caller().keyed();
        String commands = ann.path() + "/commands";
        List<String> answers =
                Concurrently.run(8, n -> keyed.post(commands, ADD_ONE).is(200).text());
        assertThat(answers).containsOnly(keyed.post(commands, ADD_ONE).text());
        ann.command(ADD_ONE).ok();

        assertThat(keyed.post(commands, ADD_ONE).ok().at("/view/count").asInt()).isEqualTo(2);
        assertThat(ann.number("/count")).isEqualTo(2);
        keyed.post(commands, "{\"type\": \"add\", \"amount\": 5}").isProblem(422, "idempotency_key_reused");
    }

    @Test
    void aCityThatIsTooLargeToShareACommitIsStoredByItself() {
        ann.command("{\"type\": \"fill\", \"bytes\": 200000}").ok();
        Caller keyed = ann.caller().keyed();
        keyed.post(ann.path() + "/commands", ADD_ONE).ok();
        ann.stayAway(Duration.ofMinutes(2));

        assertThat(keyed.post(ann.path() + "/commands", ADD_ONE)
                        .ok()
                        .at("/view/count")
                        .asInt())
                .isEqualTo(2);
        assertThat(ann.number("/count")).isEqualTo(2);
        assertThat(ann.stored("length(state)", Integer.class)).isGreaterThan(200_000);
    }

    @Test
    void onlyACommandsDecisionIsKeptAndAWholeAnswerKeptEarlierCountsAsOne() {
        Caller applied = ann.caller().keyed();
        Caller refused = ann.caller().keyed();
        String commands = ann.path() + "/commands";
        String fill = "{\"type\": \"fill\", \"bytes\": 5000}";
        byte[] wholeAnswer = applied.post(commands, fill).is(200).bytes();
        refused.post(commands, buy("wear")).isProblem(409, "insufficient_funds");
        JdbcClient jdbc = SERVICE.bean(JdbcClient.class);
        assertThat(jdbc.sql("select max(length(body)) from idempotency where scope = ?::text")
                        .param(ann.id())
                        .query(Integer.class)
                        .single())
                .isLessThan(200);

        jdbc.sql("update idempotency set body = ? where scope = ?::text and not refused")
                .params(wholeAnswer, ann.id())
                .update();
        ann.command(ADD_ONE).ok();
        LEDGER.grant(ann.id(), "gems", 2);

        assertThat(applied.post(commands, fill).ok().at("/view/count").asInt()).isEqualTo(2);
        refused.post(commands, buy("wear")).isProblem(409, "insufficient_funds");
    }

    @Test
    void aChargeNamesItsCommand() {
        LEDGER.grant(ann.id(), "gems", 4);
        ann.command(buy("wear")).ok();
        try (TestSocket socket = ann.connect()) {
            socket.ask(buy("wear"));
        }

        assertThat(SERVICE.neighbours().posted(Charge.PATH))
                .filteredOn(call ->
                        call.body().get("playerId").asString().equals(ann.id().toString()))
                .extracting(call -> call.body().get("reason").asString())
                .containsExactly("tally: buy", "tally: buy");
    }

    @Test
    void anEmptyTypeIsTheDefault() {
        assertThat(ann.caller().get("/v1/city?type=").ok().get("type").asString())
                .isEqualTo("town");
    }

    @Test
    void rulesThatDoNotReturnFailLivenessAndHoldUpNoOtherCity() {
        IntSupplier liveness =
                () -> SERVICE.management().get("/actuator/health/liveness").status();
        try (TestSocket socket = ann.connect();
                var rules = new Gate()) {
            TallyCity.beforeNextCommand.set(rules);
            socket.send(ADD_ONE);
            rules.awaitReached();
            await().until(() -> {
                SERVICE.clock().advance(Duration.ofSeconds(20));
                return liveness.getAsInt() == 503;
            });

            assertThat(ann.command(ADD_ONE).isProblem(503, "busy")).contains("rules that do not return");
            Mayor.ofTally().command(ADD_ONE).ok();
        }

        await().until(() -> liveness.getAsInt() == 200);
        assertThat(ann.number("/count")).isEqualTo(1);
    }

    @Test
    void aWaitForTheLedgerIsNotTakenForRulesThatDoNotReturn() {
        LEDGER.grant(ann.id(), "gems", 2);
        try (TestSocket socket = ann.connect()) {
            try (var ledger = new Gate()) {
                LEDGER.beforeNextCharge(ledger);
                socket.send(buy("wear"));
                ledger.awaitReached();
                await().during(Duration.ofMillis(1200)).until(() -> {
                    SERVICE.clock().advance(Duration.ofMinutes(1));
                    return SERVICE.management().get("/actuator/health/liveness").status() == 200;
                });
            }
            assertThat(socket.answerTo(1)).isEqualTo("ok");
        }
    }

    @Test
    void badCommandsNameTheirCause() {
        ann.command("{\"type\": \"add\", \"amount\": 0}").isProblem(409, "not_positive");
        assertThat(ann.command("{\"type\": \"fly\"}").isProblem(400, "unknown_command"))
                .contains("add, buy");
        ann.command("{\"type\": \"add\", \"amount\": 1, \"speed\": 2}").isProblem(400, "unknown_field");
        ann.command("{\"type\": \"add\"").isProblem(400, "malformed_json");
        ann.caller().post(ann.path() + "/commands", ADD_ONE).isProblem(400, "idempotency_key_required");
        ann.caller().get("/v1/city?type=moon").isProblem(404, "unknown_city_type");
        ann.caller().get("/v1/cities/" + UUID.randomUUID()).isProblem(404, "city_not_found");
    }

    @Test
    void rulesThatThrowFailTheirCommandAndNoOther() {
        List<Integer> statuses = Concurrently.run(
                12, n -> ann.command(n == 6 ? "{\"type\": \"crash\"}" : ADD_ONE).status());

        assertThat(statuses).filteredOn(status -> status != 200).containsExactly(500);
        assertThat(ann.number("/count")).isEqualTo(11);
        try (TestSocket socket = ann.connect()) {
            assertThat(socket.ask("{\"type\": \"crash\"}")).isEqualTo("rules_failed");
            assertThat(socket.ask("{\"type\": \"fill\", \"bytes\": 2000000}")).isEqualTo("rules_failed");
            assertThat(socket.ask("{\"type\": \"doom\", \"age\": 0}")).isEqualTo("rules_failed");
            assertThat(socket.ask(ADD_ONE)).isEqualTo("ok");
            assertThat(socket.view().get("count").asLong()).isEqualTo(12);
        }
    }

    @Test
    void aPriceIsTakenOnceAndGivenBackAfterARefusalOrACrash() {
        ann.command(buy("wear")).isProblem(409, "insufficient_funds");
        LEDGER.grant(ann.id(), "gems", 10);
        ann.command(buy("refuse")).isProblem(409, "sold_out");
        ann.command(buy("crash")).isProblem(500, "rules_failed");
        Caller keyed = ann.caller().keyed();
        Concurrently.run(
                4, n -> keyed.post(ann.path() + "/commands", buy("wear")).ok());

        await().until(() -> LEDGER.balance(ann.id(), "gems") == 8 && LEDGER.balance(ann.id(), "hats") == 1);
        await().until(() -> ann.number("/gems/" + ann.id()) == 8);
        await().untilAsserted(() -> assertThat(SERVICE.neighbours().posted("/internal/events"))
                .filteredOn(call ->
                        call.body().get("playerId").asString().equals(ann.id().toString()))
                .singleElement()
                .satisfies(
                        call -> assertThat(call.body().get("name").asString()).isEqualTo("server.spend.gems")));
    }

    @Test
    void visitorsWatchUntilTheyAreInvited() {
        Mayor bob = ann.visitor();
        String builder = ann.path() + "/builders/" + bob.id();
        try (TestSocket socket = bob.connect()) {
            bob.command(ADD_ONE).isProblem(403, "not_a_builder");
            assertThat(socket.ask(ADD_ONE)).isEqualTo("spectator");
            bob.caller().put(builder, null).isProblem(403, "not_the_owner");
            bob.caller().get(ann.path() + "/builders").isProblem(403, "not_the_owner");
            bob.caller().delete(ann.path() + "/builders/" + ann.id()).isProblem(403, "not_the_owner");
            ann.command(ADD_ONE).ok();
            socket.awaitView(view -> view.get("count").asLong() == 1);

            ann.caller().put(builder, null).is(204);
            assertThat(socket.ask(ADD_ONE)).isEqualTo("ok");
            assertThat(bob.caller().get("/v1/cities").ok().get("items")).hasSize(1);
            assertThat(ann.caller()
                            .get(ann.path() + "/builders")
                            .ok()
                            .at("/items/1/online")
                            .asBoolean())
                    .isTrue();
            ann.caller()
                    .put(ann.path() + "/builders/" + UUID.randomUUID(), null)
                    .isProblem(409, "room_full");

            ann.caller().delete(builder).is(204);
            assertThat(socket.ask(ADD_ONE)).isEqualTo("spectator");
            ann.caller().delete(ann.path() + "/builders/" + ann.id()).isProblem(409, "owner_stays");
        }
    }

    @Test
    void aHandshakeThatWasHeldUpDoesNotReplaceTheSocketOfALaterJoin() {
        JsonNode abandoned = ann.join();
        try (TestSocket later = ann.connect()) {
            assertThat(TestSocket.turnedAway(abandoned)).isEqualTo(4001);
            assertThat(later.ask(ADD_ONE)).isEqualTo("ok");
        }
    }

    @Test
    void aReplacedSocketsCommandIsIgnoredAndLeavesItsIdToTheNewOne() {
        TestSocket old = ann.connect();
        JsonNode rejoined = ann.join();
        TestSocket later;
        try (var rules = new Gate()) {
            TallyCity.beforeNextCommand.set(rules);
            old.send(ADD_ONE);
            rules.awaitReached();
            later = TestSocket.connect(rejoined);
            later.awaitRead();
            old.send("{\"type\": \"add\", \"amount\": 100}");
            old.awaitRead();
        }

        try (later) {
            assertThat(later.awaitFirstFrame().get("lastId").asLong()).isEqualTo(1);
            assertThat(later.ask(ADD_ONE)).isEqualTo("ok");
            assertThat(later.view().get("count").asLong()).isEqualTo(2);
            assertThat(old.awaitClose()).isEqualTo(4001);
        }
    }

    @Test
    void commandsResentOnANewSocketAreAppliedOnceEvenAfterAnUnload() {
        try (TestSocket first = ann.connect()) {
            first.ask(ADD_ONE);
        }
        await().until(() -> !SERVICE.admin()
                .get(ann.adminPath())
                .ok()
                .at("/players/0/online")
                .asBoolean());
        ann.stayAway(Duration.ofMinutes(2));

        try (TestSocket second = ann.connect()) {
            second.sendText("{\"id\": 1, \"command\": " + ADD_ONE + "}");
            assertThat(second.send(ADD_ONE)).isEqualTo(2);
            second.answerTo(2);
            assertThat(second.view().get("count").asLong()).isEqualTo(2);
        }
    }

    @Test
    void aCommandThatArrivesWhileTheCityUnloadsIsAppliedOnce() {
        for (int i = 0; i < 30; i++) {
            SERVICE.clock().advance(Duration.ofSeconds(60));
            Concurrently.run(2, n -> {
                SERVICE.bean(WorldRouter.class).ask(ann.cityId(), n == 0 ? new Input.Wake() : new Input.Unload());
                return ann.command(ADD_ONE).ok();
            });
        }
        assertThat(ann.number("/count")).isEqualTo(60);
    }

    @Test
    void deletingAPlayerDeletesTheirCityAndTheirSeatInOthers() {
        Mayor bob = Mayor.ofTally();
        bob.seat(ann);
        assertThat(SERVICE.neighbour()
                        .get("/internal/players/" + ann.id() + "/export")
                        .ok()
                        .at("/cities/0/state/count")
                        .isNumber())
                .isTrue();

        SERVICE.neighbour()
                .post("/internal/players/erase", new Erasure(Service.CITY, ann.id()))
                .is(204);

        bob.caller().get(ann.path()).isProblem(404, "city_not_found");
        assertThat(bob.look().toString()).doesNotContain(ann.id().toString());
    }
}
