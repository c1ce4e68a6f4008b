package dev.meanwhile.games.airline;

import static dev.meanwhile.games.airline.Orders.READY;
import static dev.meanwhile.games.airline.Orders.UNDO;
import static dev.meanwhile.games.airline.Orders.airline;
import static dev.meanwhile.games.airline.Orders.dabble;
import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.engine.testkit.Laws;
import dev.meanwhile.engine.testkit.TestPlayer;
import dev.meanwhile.engine.testkit.TestRoom;
import dev.meanwhile.games.PatchedView;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AirlineLawsTest {

    private final TestRoom.Setup setup = airline().options(Map.of("computers", 2, "turns", 6, "turnSeconds", 30));

    @Test
    void secretOrdersChangeNoByteThatOthersReceiveBeforeTheTurnEnds() {
        Laws.of(setup)
                .runs(40)
                .checkSecrecy(
                        (room, dice, secret) -> {
                            TestPlayer ann = room.join("ann");
                            TestPlayer bob = room.join("bob");
                            room.watch("eve");
                            for (int turn = dice.nextInt(3); turn > 0; turn--) {
                                dabble(ann, dice);
                                dabble(bob, dice);
                                room.tick(30);
                            }
                            for (int round = 0; round < 4; round++) {
                                dabble(ann, secret);
                                ann.send(READY);
                                ann.attempt(UNDO);
                                dabble(bob, dice);
                                room.tick(dice.nextInt(7));
                            }
                            bob.drop();
                            bob.resume();
                            dabble(room.join("cat"), dice);
                            room.watch("lateEve");
                        },
                        "bob",
                        "cat",
                        "eve",
                        "lateEve");
    }

    @Test
    void ordersThatWereUndoneLeaveNoTraceEvenInLaterDrawsOfChance() {
        Laws.of(setup)
                .runs(10)
                .checkSecrecy(
                        (room, dice, secret) -> {
                            TestPlayer ann = room.join("ann");
                            TestPlayer bob = room.join("bob");
                            while (!room.finished()) {
                                dabble(ann, secret);
                                while (!ann.mine().get("orders").isEmpty()) {
                                    ann.send(UNDO);
                                }
                                dabble(bob, dice);
                                bob.send(READY);
                                ann.send(READY);
                            }
                        },
                        "bob");
    }

    @Test
    void aReplayEqualsItsMatch() {
        Laws.of(setup).runs(10).checkDeterminism(AirlineLawsTest::play);
    }

    @Test
    void aGameThatIsStoredAfterEveryInputIsTheSameGame() {
        Laws.of(setup).runs(3).checkRoundTrip(AirlineLawsTest::play);
    }

    @Test
    void deadlinesMetWhileUnloadedGiveTheSameGameAsWatchedOnes() {
        Laws.of(setup).runs(10).checkCatchUp(AirlineLawsTest::play);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void applyingEveryPatchGivesTheServersViewAndNoSlotIsSoldTwice(long seed) {
        TestRoom room = setup.seed(seed).start();
        var spectator = new PatchedView(room.watch("eve"));

        play(room, new SplittableRandom(seed), () -> {
            spectator.assertMatches(room);
            assertThat(room.view().get("airports"))
                    .allMatch(airport -> airport.get("free").asInt() >= 0);
        });

        assertThat(spectator.patches()).isGreaterThan(5);
    }

    private static void play(TestRoom room, RandomGenerator dice) {
        play(room, dice, () -> {});
    }

    private static void play(TestRoom room, RandomGenerator dice, Runnable afterRound) {
        List<TestPlayer> players = List.of(room.join("ann"), room.join("bob"));
        TestPlayer quitter = room.join("cat");
        dabble(quitter, dice);
        room.tick(dice.nextInt(60));
        quitter.leave();
        while (!room.finished()) {
            for (TestPlayer player : players) {
                dabble(player, dice);
                if (dice.nextInt(3) > 0) {
                    player.attempt(READY);
                }
            }
            room.tick(dice.nextInt(50));
            afterRound.run();
        }
    }
}
