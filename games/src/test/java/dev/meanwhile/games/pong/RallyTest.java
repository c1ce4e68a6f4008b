package dev.meanwhile.games.pong;

import static dev.meanwhile.games.pong.Tables.begin;
import static dev.meanwhile.games.pong.Tables.move;
import static dev.meanwhile.games.pong.Tables.putBall;
import static dev.meanwhile.games.pong.Tables.shown;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.meanwhile.engine.testkit.TestPlayer;
import dev.meanwhile.engine.testkit.TestRoom;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RallyTest {

    /** The match starts on tick 1, and {@link #missBy} passes the paddle on the next. */
    private static final long MISSED_AT = 2;

    private final TestRoom room = Tables.forTwo().start();
    private final TestPlayer ann = room.join("ann");
    private final TestPlayer bob = room.join("bob");

    @BeforeEach
    void start() {
        begin(room, ann, bob);
    }

    @ParameterizedTest
    @CsvSource({"5,1,305", "-7.4,1,293", "1e308,1,318", "-1e308,3,282", "18,20,318", "0.5,20,310"})
    void theSumOfATicksMovesIsClampedAndNothingIsSavedUp(double delta, int times, int position) {
        for (int i = 0; i < times; i++) {
            ann.send(move(delta));
        }
        room.tick(3);

        assertThat(shown(room, "paddles")).isEqualTo("[" + position + ",300]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"NaN", "\"NaN\"", "\"Infinity\"", "1e999", "\"5\"", "null", "[5]", "true"})
    void aMoveThatIsNoNumberIsRefused(String delta) {
        assertThat(ann.attempt("{\"type\":\"move\",\"delta\":" + delta + "}")).isNotNull();
        room.tick(1);

        assertThat(shown(room, "paddles")).isEqualTo("[300,300]");
    }

    @Test
    void paddlesStayInTheCourt() {
        for (int i = 0; i < 20; i++) {
            ann.send(move(-18));
            bob.send(move(18));
            room.tick(1);
        }

        assertThat(shown(room, "paddles")).isEqualTo("[50,550]");
    }

    @ParameterizedTest
    @CsvSource({"300,0", "329,27.5", "271,-27.5", "358,55", "242,-55"})
    void theBallLeavesFasterAtAnAngleSetByWhereItStruck(int y, double degrees) {
        Ball ball = putBall(room, 45, y, -10, 0);
        room.tick(1);

        assertThat(Math.toDegrees(Math.atan2(ball.dy, ball.dx))).isCloseTo(degrees, within(1e-6));
        assertThat(ball.speed()).isCloseTo(10.6, within(1e-6));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 9.99, 45, 400, 801, 1e6})
    void noSpeedPassesThroughAPaddle(double speed) {
        Ball ball = putBall(room, 760, 300, speed, 0);
        room.tick((long) Math.ceil(2 / speed));

        assertThat(ball.dx).isNegative().isGreaterThanOrEqualTo(-Ball.TOP_SPEED);
        assertThat(shown(room, "ball")).isEqualTo("[762,300]");
    }

    @Test
    void aWallAndAPaddleInOneTickAreBothMet() {
        room.state(Table.class).seats[0].paddle.position = 50;
        putBall(room, 68, 18, -30, -30);
        room.tick(1);

        assertThat(shown(room, "ball")).isEqualTo("[38,28]");
        assertThat(shown(room, "hits")).isEqualTo("1");
    }

    @Test
    void withFourThePointGoesToWhoeverStruckLast() {
        TestRoom four = Tables.forFour().start();
        begin(four, Stream.of("a", "b", "c", "d").map(four::join).toArray(TestPlayer[]::new));
        putBall(four, 445, 45, 0, -10);
        four.tick(55);

        assertThat(shown(four, "score")).isEqualTo("[0,0,1,0]");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void aLateMoveMadeBeforeThePlayerCouldSeeTheMissIsAHit(int ticksLate) {
        missBy(10);
        room.tick(ticksLate - 1);
        ann.send(new PongCommand.Move(18, MISSED_AT - 1));
        room.tick(1);

        assertThat(shown(room, "ball")).isEqualTo("[38,368]");
        room.tick(10);
        assertThat(shown(room, "hits")).isEqualTo("1");
        assertThat(shown(room, "score")).isEqualTo("[0,0]");
    }

    @Test
    void aMoveLaterThanTheBoundSavesNothing() {
        missBy(10);
        room.tick(Miss.MAX_LAG_TICKS);
        ann.send(new PongCommand.Move(18, MISSED_AT - 1));
        room.tick(1);

        assertThat(shown(room, "score")).isEqualTo("[0,1]");
    }

    @Test
    void aMoveMadeAfterSeeingTheMissOrByAnotherPlayerSavesNothing() {
        missBy(10);
        ann.send(new PongCommand.Move(18, MISSED_AT));
        ann.send(move(18));
        bob.send(new PongCommand.Move(18, MISSED_AT - 1));
        room.tick(Miss.MAX_LAG_TICKS);

        assertThat(shown(room, "score")).isEqualTo("[0,1]");
    }

    @ParameterizedTest
    @CsvSource({"72,'[0,0]'", "73,'[0,1]'"})
    void lyingAboutLagGainsFourTicksOfFairMovesAtMost(int pixels, String score) {
        missBy(pixels);
        for (int tick = 0; tick < 10; tick++) {
            ann.send(new PongCommand.Move(1e308, Long.MIN_VALUE));
            ann.send(new PongCommand.Move(1e308, Long.MIN_VALUE));
            room.tick(1);
        }

        assertThat(shown(room, "score")).isEqualTo(score);
    }

    private void missBy(int pixels) {
        putBall(room, 45, 300 + Paddle.REACH + pixels, -10, 0);
        room.tick(1);
        assertThat(ann.frames().get(ann.frames().size() - 1)).startsWith("{\"tick\":" + MISSED_AT + ",");
        assertThat(shown(room, "hits")).isEqualTo("0");
    }
}
