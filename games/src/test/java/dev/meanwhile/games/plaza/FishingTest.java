package dev.meanwhile.games.plaza;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.meanwhile.engine.Options;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.testkit.TestPlayer;
import dev.meanwhile.engine.testkit.TestRoom;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class FishingTest {

    private static final PlazaCommand FISH = new PlazaCommand.Fish();

    private final TestRoom room =
            PlazaTest.setup().asset("plaza/fish.json", only("carp", 3)).start();
    private final TestPlayer ann = room.join("ann");
    private final TestPlayer bob = room.join("bob");

    @Test
    void aCatchGoesToTheLedgerAndStaysHiddenUntilItBites() {
        assertThat(ann.attempt(FISH)).isEqualTo("not_at_water");
        walkToWater(ann);
        ann.send(FISH);
        assertThat(ann.attempt(FISH)).isEqualTo("already_fishing");
        room.tick(Plaza.SOONEST_BITE - 1);
        assertThat(bob.view().at("/avatars/ann/fishing").asBoolean()).isTrue();
        assertThat(bob.view().toString()).doesNotContain("carp");
        assertThat(ann.balance("fish.carp")).isZero();

        room.tick(Plaza.LATEST_BITE);

        assertThat(ann.balance("fish.carp")).isEqualTo(1);
        assertThat(ann.mine().get("fish").toString()).isEqualTo("{\"carp\":1}");
        assertThat(bob.events())
                .map(JsonNode::toString)
                .containsExactly("{\"type\":\"caught\",\"player\":\"ann\",\"fish\":\"carp\"}");
    }

    @Test
    void walkingOffLosesTheCatch() {
        walkToWater(ann);
        ann.send(FISH);
        ann.send(new PlazaCommand.Move(0, 0));
        room.tick(Plaza.LATEST_BITE);

        assertThat(room.outcomes()).isEmpty();
    }

    @Test
    void everyCatchCountsEvenAfterLeavingAndReturning() {
        catchOne(ann);
        catchOne(ann);
        ann.leave();
        room.join("ann").resume();
        catchOne(ann);

        assertThat(ann.balance("fish.carp")).isEqualTo(3);
    }

    @Test
    void anExperimentGroupFishesAndSellsByItsOwnTable() {
        bob.serve("plaza/fish.json", only("eel", 50));
        catchOne(ann);
        catchOne(bob);
        bob.send(new PlazaCommand.Sell("eel", null));

        assertThat(ann.balance("fish.carp")).isEqualTo(1);
        assertThat(bob.balance("coins")).isEqualTo(50);
        assertThat(bob.mine().at("/prices/fish").toString()).isEqualTo("{\"eel\":50}");
    }

    @Test
    void fishBiteInProportionToTheirWeights() {
        var pond =
                new Pond(Map.of("a", new Pond.Species(0, 1), "b", new Pond.Species(3, 1), "c", new Pond.Species(1, 1)));
        var dice = new SplittableRandom(1);

        Map<String, Long> caught = Stream.generate(() -> pond.draw(dice))
                .limit(10_000)
                .collect(Collectors.groupingBy(fish -> fish, Collectors.counting()));

        assertThat(caught).containsOnlyKeys("b", "c");
        assertThat(caught.get("c")).isBetween(2350L, 2650L);
    }

    @Test
    void soldFishBuyAHatThatOthersSee() {
        ann.grant("fish.carp", 7);
        ann.send(new PlazaCommand.Sell("carp", 5));
        ann.send(new PlazaCommand.Sell("carp", null));
        ann.send(new PlazaCommand.Buy("cap"));
        room.tick(1);

        assertThat(List.of(ann.balance("fish.carp"), ann.balance("coins"), ann.balance("hat.cap")))
                .containsExactly(1L, 3L, 1L);
        assertThat(bob.view().at("/avatars/ann/hat").asString()).isEqualTo("cap");
        assertThat(bob.mine().get("hats")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"type":"sell","fish":"carp","count":3}          | insufficient_funds
            {"type":"sell","fish":"carp","count":0}          | invalid_count
            {"type":"sell","fish":"carp","count":-1}         | invalid_count
            {"type":"sell","fish":"carp","count":2147483647} | invalid_count
            {"type":"sell","fish":"old boot"}                | unknown_fish
            {"type":"buy","hat":"crown"}                     | insufficient_funds
            {"type":"buy","hat":"../fez"}                    | unknown_hat
            {"type":"buy","hat":"cap"}                       | already_owned
            {"type":"wear","hat":"crown"}                    | not_owned
            """)
    void aRefusedTradeCostsNothing(String command, String code) {
        ann.grant("fish.carp", 2);
        ann.grant("coins", 20);
        ann.grant("hat.cap", 1);

        assertThat(ann.attempt(command)).isEqualTo(code);
        assertThat(List.of(ann.balance("fish.carp"), ann.balance("coins"))).containsExactly(2L, 20L);
        assertThat(room.outcomes()).isEmpty();
    }

    @Test
    void aHatThatHasNotReachedTheLedgerYetIsWornAndNotSoldAgain() {
        ann.grant("coins", 100);
        Avatar avatar = room.state(Crowd.class).avatars.get("ann");
        avatar.hatsOnTheWay.add("cap");
        ann.send(new PlazaCommand.Wear("cap"));
        ann.grant("coins", 1);

        assertThat(ann.attempt(new PlazaCommand.Buy("cap"))).isEqualTo("already_owned");
        assertThat(avatar.hat).isEqualTo("cap");
    }

    @Test
    void aPlayerWithHatsMayArriveBareheaded() {
        Player cat = Player.of("cat", "cat").withBalances(Map.of("hat.cap", 1L));
        room.join(cat.withOptions(Options.of(Map.of("bareheaded", true))));

        assertThat(room.view().at("/avatars/cat").has("hat")).isFalse();
    }

    @Test
    void aPlayerArrivesInTheirHatAndLosesItWithTheLedger() {
        Player cat = Player.of("cat", "cat").withBalances(Map.of("hat.cap", 1L, "hat.top", 1L));
        TestPlayer client = room.join(cat.withOptions(Options.of(Map.of("hat", "top"))));
        assertThat(room.view().at("/avatars/cat/hat").asString()).isEqualTo("top");

        client.grant("hat.top", -1);

        assertThat(room.view().at("/avatars/cat").has("hat")).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"fish":{}}                                  | at least one fish
            {"fish":{"carp":{"weight":-1,"price":1}}}    | fish.carp: weight must be from 0
            {"fish":{"carp":{"weight":1,"price":0}}}     | fish.carp: price must be from 1
            {"fish":{"Big Carp":{"weight":1,"price":1}}} | "Big Carp" must be
            {"fish":{"carp":{"weight":1}}}               | fish.carp.price
            """)
    void aBadTableIsRefusedWithItsCause(String file, String cause) {
        assertThatThrownBy(() -> Pond.FILE.parser().apply(file.getBytes(UTF_8))).hasMessageContaining(cause);
    }

    private void walkToWater(TestPlayer player) {
        player.send(new PlazaCommand.Move(400, 600));
        room.tick(25);
    }

    private void catchOne(TestPlayer player) {
        walkToWater(player);
        player.send(FISH);
        room.tick(Plaza.LATEST_BITE);
    }

    private static String only(String fish, int price) {
        return "{\"fish\":{\"" + fish + "\":{\"weight\":1,\"price\":" + price + "}}}";
    }
}
