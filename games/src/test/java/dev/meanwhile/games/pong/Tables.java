package dev.meanwhile.games.pong;

import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.engine.testkit.TestPlayer;
import dev.meanwhile.engine.testkit.TestRoom;
import java.util.stream.Stream;

final class Tables {

    static final PongCommand READY = new PongCommand.Ready();

    private Tables() {}

    static TestRoom.Setup forTwo() {
        return TestRoom.of(new PongGame().rooms().get(0));
    }

    static TestRoom.Setup forFour() {
        return TestRoom.of(new PongGame().rooms().get(1));
    }

    static PongCommand move(double delta) {
        return new PongCommand.Move(delta, null);
    }

    static void begin(TestRoom room, TestPlayer... players) {
        Stream.of(players).forEach(player -> player.send(READY));
        room.tick(1);
    }

    static Ball putBall(TestRoom room, double x, double y, double dx, double dy) {
        Rally rally = room.state(Table.class).rally;
        rally.serveIn = 0;
        rally.ball.x = x;
        rally.ball.y = y;
        rally.ball.dx = dx;
        rally.ball.dy = dy;
        return rally.ball;
    }

    static void playOut(TestRoom room) {
        for (int ticks = 0; phase(room).equals("playing"); ticks++) {
            assertThat(ticks).as("ticks in one match").isLessThan(50_000);
            room.tick(1);
        }
    }

    static String phase(TestRoom room) {
        return room.view().get("phase").asString();
    }

    static String shown(TestRoom room, String field) {
        return room.view().path(field).toString();
    }
}
