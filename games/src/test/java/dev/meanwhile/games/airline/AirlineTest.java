package dev.meanwhile.games.airline;

import static dev.meanwhile.games.airline.Orders.BUY;
import static dev.meanwhile.games.airline.Orders.READY;
import static dev.meanwhile.games.airline.Orders.UNDO;
import static dev.meanwhile.games.airline.Orders.airline;
import static dev.meanwhile.games.airline.Orders.bid;
import static dev.meanwhile.games.airline.Orders.open;
import static dev.meanwhile.games.airline.Orders.sendAll;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.meanwhile.engine.Options;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.testkit.TestPlayer;
import dev.meanwhile.engine.testkit.TestRoom;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class AirlineTest {

    /** A to B is 1,000 km with 600 passengers at a fare of 100; C is out of a plane's range. */
    private static final String ATLAS = """
            {"fare": 10, "slotRent": 1000, "slotsPerTurn": 2,
             "models": {"prop": {"price": 100000, "seats": 500, "range": 1000, "costPerKm": 10}},
             "airports": {"A": {"name": "A", "x": 0, "y": 0, "demand": 30, "slots": 2},
                          "B": {"name": "B", "x": 600, "y": 800, "demand": 20, "slots": 5},
                          "C": {"name": "C", "x": 1001, "y": 0, "demand": 10, "slots": 1}}}""";

    private final TestRoom room = airline().asset(Atlas.FILE.path(), ATLAS).start();
    private final TestPlayer ann = room.join("ann");
    private final TestPlayer bob = room.join("bob");

    @Test
    void minePreviewsMyOrdersWhileTheViewShowsNone() {
        ann.send("{\"type\":\"buyPlane\"}");
        sendAll(ann, bid("A", 700), bid("B", 30), open("A", "B"), bid("C", 5), UNDO);

        assertThat(ann.mine().at("/orders/0").toString()).isEqualTo("{\"type\":\"buyPlane\"}");
        assertThat(ann.mine().at("/orders/1").toString())
                .isEqualTo("{\"type\":\"bid\",\"airport\":\"A\",\"amount\":700}");
        assertThat(ann.mine().at("/preview/cash").asLong()).isEqualTo(899_270);
        assertThat(ann.mine().at("/preview/routes")).hasSize(1);
        assertThat(cash("ann")).isEqualTo(1_000_000);
    }

    @Test
    void aPlayerWhoJoinsOrReturnsGetsTheWholeWorldAndOnlyTheirOwnOrders() {
        ann.send(bid("A", 654_321));
        ann.drop();
        room.reload();
        TestPlayer cat = room.join("cat");
        ann.resume();

        assertThat(cat.view()).isEqualTo(room.view());
        assertThat(cat.mine().get("orders")).isEmpty();
        assertThat(cat.frames().toString()).doesNotContain("654321", "345679");
        assertThat(ann.mine().at("/orders/0/amount").asLong()).isEqualTo(654_321);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"type":"bid","airport":"A","amount":0}                   | invalid_amount
            {"type":"bid","airport":"A","amount":-5}                  | invalid_amount
            {"type":"bid","airport":"A","amount":899999}              | insufficient_cash
            {"type":"bid","airport":"A","amount":9223372036854775807} | insufficient_cash
            {"type":"bid","airport":"Z","amount":1}                   | unknown_airport
            {"type":"bid","airport":"A","amount":1,"turn":2}          | wrong_turn
            {"type":"buyPlane","model":"blimp"}                       | unknown_model
            {"type":"openRoute","from":"A","to":"A"}                  | invalid_route
            {"type":"openRoute","from":"A","to":"Z"}                  | unknown_airport
            {"type":"openRoute","from":"A","to":"B"}                  | no_slot
            {"type":"openRoute","from":"A","to":"C"}                  | no_plane
            {"type":"openRoute","from":"A","to":"C","model":"blimp"}  | unknown_model
            {"type":"closeRoute","from":"A","to":"B"}                 | no_route
            """)
    void aBadOrderIsRefusedAndNotQueued(String order, String code) {
        sendAll(ann, BUY, bid("A", 1), bid("C", 1));

        assertThat(ann.attempt(order)).isEqualTo(code);
        assertThat(ann.mine().get("orders")).hasSize(3);
    }

    @Test
    void anOrderMeantForTurnThreeIsRefusedInTurnFour() {
        room.pass(Duration.ofMinutes(6));

        assertThat(ann.view().get("turn").asInt()).isEqualTo(4);
        assertThat(ann.attempt(new AirlineCommand.BuyPlane(null, 3))).isEqualTo("wrong_turn");
    }

    @Test
    void contestedSlotsGoToTheHighestBidsAndALoserPaysNothing() {
        sendAll(ann, BUY, bid("B", 10), bid("C", 50), open("B", "C"), READY);
        sendAll(bob, bid("B", 30), bid("B", 5), bid("C", 51), READY);

        assertThat(company("ann").get("slots").toString()).isEqualTo("{\"B\":1}");
        assertThat(List.of(cash("ann"), cash("bob"))).containsExactly(899_990L, 999_919L);
        assertThat(bob.events()).map(JsonNode::toString).containsExactly("""
                {"type":"slotSold","airport":"B","company":"bob","amount":30}""", """
                {"type":"slotSold","airport":"B","company":"ann","amount":10}""", """
                {"type":"slotSold","airport":"C","company":"bob","amount":51}""", """
                {"type":"orderFailed","company":"ann","order":{"type":"openRoute","from":"B","to":"C"},"code":"no_slot"}""", """
                {"type":"turnEnded","turn":1}""");
        assertThat(ann.attempt(bid("C", 100))).isEqualTo("sold_out");
    }

    @Test
    void aPlayerWhoWasAwayForSeveralTurnsFindsWhatBecameOfTheirOrders() {
        sendAll(ann, BUY, bid("B", 10), bid("C", 50), open("B", "C"));
        bob.send(bid("C", 51));
        ann.drop();
        room.tick(120);
        room.reload();
        room.tick(240);
        ann.resume();

        assertThat(ann.view().get("results").propertyNames()).containsExactly("1");
        assertThat(ann.view().at("/results/1/slotsSold"))
                .map(sale -> sale.get("company").asString() + " at "
                        + sale.get("airport").asString())
                .containsExactly("ann at B", "bob at C");
        JsonNode failure = ann.view().at("/results/1/ordersFailed/0");
        assertThat(failure.get("order").toString()).isEqualTo("{\"type\":\"openRoute\",\"from\":\"B\",\"to\":\"C\"}");
        assertThat(failure.get("code").asString()).isEqualTo("no_slot");
    }

    @Test
    void onlyTheLatestResultsAreKept() {
        TestRoom game = airline()
                .asset(Atlas.FILE.path(), ATLAS.replace("\"slots\": 5", "\"slots\": 20"))
                .options(Map.of("turns", 20))
                .start();
        TestPlayer player = game.join("ann");
        for (int turn = 1; turn <= World.MAX_RESULTS + 1; turn++) {
            sendAll(player, bid("B", 1), READY);
        }

        assertThat(player.view().get("results").propertyNames())
                .hasSize(World.MAX_RESULTS)
                .contains("13")
                .doesNotContain("1");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void tiesFavourNoSeatWhetherTheTurnEndsByReadyOrByDeadline(boolean byDeadline) {
        Map<String, Integer> wins = new TreeMap<>();
        for (int seed = 0; seed < 300; seed++) {
            TestRoom game = airline().asset(Atlas.FILE.path(), ATLAS).seed(seed).start();
            List<TestPlayer> rivals =
                    Stream.of("ann", "bob", "cat").map(game::join).toList();
            rivals.forEach(rival -> rival.send(bid("C", 100)));
            if (byDeadline) {
                game.tick(120);
            } else {
                rivals.forEach(rival -> rival.send(READY));
            }
            wins.merge(rivals.get(0).events().get(0).get("company").asString(), 1, Integer::sum);
        }

        // Three standard deviations either side of 100.
        assertThat(wins.values())
                .hasSize(3)
                .allSatisfy(count -> assertThat(count).isBetween(75, 125));
    }

    @Test
    void aRouteEarnsByDemandAndLessAgainstARival() {
        sendAll(ann, BUY, bid("A", 1), bid("B", 1), open("A", "B"), READY);
        bob.send(READY);
        assertThat(company("ann").at("/routes/0/passengers").asLong()).isEqualTo(500);
        assertThat(cash("ann")).isEqualTo(1_000_000 - 100_002 + 500 * 100 - 10_000);
        assertThat(ann.attempt(open("B", "A"))).isEqualTo("route_exists");

        sendAll(bob, BUY, bid("A", 1), bid("B", 1), open("B", "A"), READY);
        ann.send(READY);

        assertThat(company("bob").get("profit").asLong()).isEqualTo(300 * 83 - 10_000);
        assertThat(company("ann").get("profit").asLong()).isEqualTo(300 * 83 - 10_000 - 2 * 1000);
    }

    @Test
    void closingARouteFreesItsPlaneAndSlotForAnother() {
        sendAll(ann, BUY, bid("A", 1), bid("B", 1), bid("C", 1), open("A", "B"));
        room.tick(120);
        assertThat(ann.attempt(open("B", "C"))).isEqualTo("no_slot");

        sendAll(ann, new AirlineCommand.CloseRoute("B", "A", null), open("B", "C"));
        room.tick(120);

        assertThat(company("ann").get("routes"))
                .map(route -> route.get("to").asString())
                .containsExactly("C");
    }

    @Test
    void aCompanyInDebtCanBuyNothingAndStillPlays() {
        ann.send(bid("C", 1_000_000));
        room.tick(240);

        assertThat(cash("ann")).isEqualTo(-1000);
        assertThat(ann.attempt(bid("A", 1))).isEqualTo("insufficient_cash");
        assertThat(ann.attempt(READY)).isNull();
    }

    @Test
    void aPlayerWhoLeavesLeavesNoTraceAndFreesTheirSlots() {
        bob.send(bid("C", 1));
        room.tick(120);
        bob.leave();

        assertThat(ann.view().toString()).doesNotContain("bob");
        assertThat(ann.view().at("/airports/C/onOffer").asInt()).isEqualTo(1);
    }

    @Test
    void theGameEndsWithTheWorthiestCompanyAsItsWinner() {
        sendAll(bob, BUY, bid("A", 1), bid("B", 1), open("A", "B"));
        room.pass(Duration.ofDays(1));

        assertThat(ann.view().get("winner").asString()).isEqualTo("bob");
        assertThat(ann.view().get("turn").asInt()).isEqualTo(12);
        assertThat(company("bob").get("worth").asLong()).isEqualTo(899_998 + 12 * 40_000 - 11 * 2000 + 50_000);
        assertThat(ann.closeCode()).isEqualTo(4000);
    }

    @Test
    void seatsAreOpenThroughTurnThreeAndComputersCountAsCompanies() {
        room.tick(240);
        assertThat(room.open()).isTrue();
        assertThat(room.view().get("open").asBoolean()).isTrue();
        room.tick(120);
        assertThat(room.open()).isFalse();
        assertThat(room.view().get("open").asBoolean()).isFalse();

        TestRoom solo = airline().options(Map.of("computers", 5)).start();
        solo.join("ann");
        assertThatThrownBy(() -> solo.join("bob")).isInstanceOf(Refusal.class);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void computersBuildAirlinesThatBeatDoingNothing(long seed) {
        TestRoom solo = airline().options(Map.of("computers", 3)).seed(seed).start();
        TestPlayer player = solo.join("ann");
        for (int turn = 1; turn <= 12; turn++) {
            player.send(new AirlineCommand.Ready(turn));
        }

        assertThat(player.view().get("winner").asString()).startsWith("computer-");
        assertThat(List.of(1, 2, 3))
                .allSatisfy(n -> assertThat(player.view()
                                .at("/companies/computer-" + n + "/worth")
                                .asLong())
                        .isGreaterThan(1_000_000));
        assertThat(player.events())
                .map(event -> event.path("code").asString("no_slot"))
                .containsOnly("no_slot");
    }

    @Test
    void aGameKeepsTheAtlasThatItBeganWith() {
        ann.send(bid("C", 1));
        room.serve(Atlas.FILE.path(), ATLAS.replace("\"C\"", "\"D\""));
        room.reload();
        room.tick(120);

        assertThat(company("ann").get("slots").toString()).isEqualTo("{\"C\":1}");
    }

    @Test
    void anAtlasSavedOnWindowsIsTheSameAndABadOneNamesItsFault() {
        assertThat(atlas("\uFEFF" + ATLAS.replace("\n", "\r\n"))).isEqualTo(atlas(ATLAS));
        assertThatThrownBy(() -> atlas(ATLAS.replace("\"seats\": 500", "\"seats\": 0")))
                .hasMessage("models.prop: seats must be from 1 to 100000, not 0");
    }

    @Test
    void playersAreMatchedByTheirSetup() {
        assertThat(pool(Map.of())).isEqualTo(pool(Map.of("turns", 12))).isNotEqualTo(pool(Map.of("turnSeconds", 30)));
        assertThat(AirlineGame.wantsComputers(asking(Map.of("computers", 1)))).isTrue();
        assertThat(AirlineGame.wantsComputers(asking(Map.of()))).isFalse();
        assertThatThrownBy(() -> pool(Map.of("computers", 6))).hasMessageContaining("from 0 to 5");
    }

    private static String pool(Map<String, ?> options) {
        return AirlineGame.pool(asking(options));
    }

    private static Player asking(Map<String, ?> options) {
        return Player.of("a", "a").withOptions(Options.of(options));
    }

    private static Atlas atlas(String text) {
        return Atlas.FILE.parser().apply(text.getBytes(UTF_8));
    }

    private JsonNode company(String id) {
        return ann.view().get("companies").get(id);
    }

    private long cash(String id) {
        return company(id).get("cash").asLong();
    }
}
