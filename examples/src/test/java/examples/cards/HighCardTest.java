package examples.cards;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.engine.testkit.Laws;
import dev.meanwhile.engine.testkit.TestPlayer;
import dev.meanwhile.engine.testkit.TestRoom;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

class HighCardTest {
    private final Laws laws = Laws.of(TestRoom.of(HighCard.TYPE));
    private final TestRoom room = TestRoom.of(HighCard.TYPE).start();
    private final TestPlayer ann = room.join("ann");

    @Test
    void theHigherCardTakesTheTrick() {
        TestPlayer bob = room.join("bob");
        int hers = card(ann, 0);
        int his = card(bob, 0);

        ann.send(new HighCard.Lay(hers));
        assertThat(ann.mine().path("faceDown").asInt()).isEqualTo(hers);
        assertThat(bob.view().at("/seats/ann/laid").asBoolean()).isTrue();
        bob.send(new HighCard.Lay(his));

        String taker = hers > his ? "ann" : "bob";
        assertThat(bob.events().get(0).at("/cards/ann").asInt()).isEqualTo(hers);
        assertThat(bob.view().at("/seats/" + taker + "/tricks").asInt()).isOne();
    }

    @Test
    void onlyOneCardOfYourOwnCanBeLaid() {
        assertThat(ann.attempt(new HighCard.Lay(1))).isEqualTo("not_dealt");
        TestPlayer bob = room.join("bob");
        assertThat(ann.attempt(new HighCard.Lay(card(bob, 0)))).isEqualTo("not_in_hand");
        ann.send(new HighCard.Lay(card(ann, 0)));
        assertThat(ann.attempt(new HighCard.Lay(card(ann, 0)))).isEqualTo("already_laid");
    }

    @Test
    void threeTricksWin() {
        playToTheEnd(room, new SplittableRandom(1));

        String winner = ann.view().path("winner").asString();
        assertThat(ann.view().at("/seats/" + winner + "/tricks").asInt()).isEqualTo(3);
        assertThat(room.watch(winner).balance("coins")).isEqualTo(3);
        assertThat(room.outcomes())
                .filteredOn(outcome -> outcome.kind().equals("score"))
                .containsExactly(new TestRoom.Outcome("score", winner, "high-card-wins", 1L));
    }

    @Test
    void leavingForfeits() {
        room.join("bob").leave();
        assertThat(ann.view().path("winner").asString()).isEqualTo("ann");
    }

    @Test
    void anyGameCanBeReplayedAndStored() {
        laws.checkDeterminism(HighCardTest::playToTheEnd);
        laws.checkRoundTrip(HighCardTest::playToTheEnd);
    }

    @Test
    void aSpectatorLearnsNothingOfTheDeal() {
        laws.checkHiddenChance(
                (table, dice) -> {
                    table.watch("eve");
                    table.join("ann");
                    layAny(table.join("bob"), dice);
                },
                "eve");
    }

    @Test
    void nobodyLearnsWhichCardLiesFaceDown() {
        laws.checkSecrecy(
                (table, dice, secret) -> {
                    table.watch("eve");
                    table.join("bob");
                    layAny(table.join("ann"), secret);
                },
                "bob",
                "eve");
    }

    private static void playToTheEnd(TestRoom table, RandomGenerator dice) {
        List<TestPlayer> players = List.of(table.join("ann"), table.join("bob"));
        while (!table.finished()) {
            players.forEach(player -> layAny(player, dice));
        }
    }

    private static void layAny(TestPlayer player, RandomGenerator dice) {
        player.send(new HighCard.Lay(
                card(player, dice.nextInt(player.mine().path("hand").size()))));
    }

    private static int card(TestPlayer player, int index) {
        return player.mine().path("hand").get(index).asInt();
    }
}
