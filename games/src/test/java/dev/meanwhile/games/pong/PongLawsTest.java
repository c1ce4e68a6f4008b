package dev.meanwhile.games.pong;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.engine.testkit.Laws;
import dev.meanwhile.engine.testkit.TestPlayer;
import dev.meanwhile.engine.testkit.TestRoom;
import dev.meanwhile.games.PatchedView;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class PongLawsTest {

    private static final int TICKS = 1200;

    @ParameterizedTest
    @ValueSource(ints = {2, 4})
    void aReplayEqualsItsMatch(int seats) {
        Laws.of(setup(seats)).runs(3).checkDeterminism((room, dice) -> play(room, dice, () -> {}));
    }

    @ParameterizedTest
    @CsvSource({"2,1", "2,2", "4,3", "4,4"})
    void everyTickOfPlayChangesTheViewAndNothingLeavesTheCourtOrOutrunsTheLimit(int seats, long seed) {
        TestRoom room = setup(seats).seed(seed).start();
        var spectator = new PatchedView(room.watch("eve"));
        List<JsonNode> views = new ArrayList<>();

        play(room, new SplittableRandom(seed), () -> {
            spectator.assertMatches(room);
            views.add(room.view());
        });

        List<Integer> playing = IntStream.range(1, TICKS)
                .filter(tick -> views.get(tick).get("phase").asString().equals("playing"))
                .boxed()
                .toList();
        assertThat(playing).hasSizeGreaterThan(TICKS / 2);
        for (int tick : playing) {
            JsonNode before = views.get(tick - 1);
            JsonNode view = views.get(tick);
            assertThat(motion(view)).isNotEqualTo(motion(before));
            assertThat(view.at("/ball/0").asInt()).isBetween(0, 800);
            assertThat(view.at("/ball/1").asInt()).isBetween(0, 600);
            assertThat(view.at("/paddles/0").asInt() - before.at("/paddles/0").asInt())
                    .isBetween(-18, 18);
        }
    }

    /** What changes even if no player moves. */
    private static List<JsonNode> motion(JsonNode view) {
        return Stream.of("ball", "hits", "serveIn", "hold").map(view::path).toList();
    }

    private static TestRoom.Setup setup(int seats) {
        return seats == 2 ? Tables.forTwo() : Tables.forFour();
    }

    private static void play(TestRoom room, RandomGenerator dice, Runnable afterTick) {
        TestPlayer ann = room.join("ann");
        TestPlayer bob = room.join("bob");
        ann.attempt(new PongCommand.AddComputers());
        for (long tick = 0; tick < TICKS; tick++) {
            Table table = room.state(Table.class);
            if (table.phase != Table.Phase.PLAYING) {
                ann.send(Tables.READY);
                bob.send(Tables.READY);
            }
            double toBall = table.rally.ball.y - table.seats[0].paddle.position;
            ann.send(new PongCommand.Move(toBall + dice.nextDouble(-80, 80), tick - dice.nextInt(7)));
            if (tick % 300 == 200) {
                bob.drop();
            } else if (tick % 300 == 280) {
                bob.resume();
            }
            room.tick(1);
            afterTick.run();
        }
    }
}
