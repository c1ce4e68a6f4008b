package dev.meanwhile.games.pong;

import org.jspecify.annotations.Nullable;

/** One side of the court, and whoever plays it: a player, the computer or nobody. */
final class Seat {

    private static final int COMPUTER_STEP = 9;

    Side side = Side.LEFT;
    Paddle paddle = new Paddle();
    int score;

    @Nullable
    String playerId;

    String name = "";
    boolean computer;
    boolean ready;
    boolean away;

    /** How many more ticks of this match serves will wait while the player is away. */
    int patience;

    /** The point of its paddle with which the computer means to strike. */
    int aim;

    static Seat on(Side side) {
        var seat = new Seat();
        seat.side = side;
        seat.paddle = Paddle.at(side.length() / 2);
        return seat;
    }

    boolean empty() {
        return playerId == null && !computer;
    }

    void vacate() {
        playerId = null;
        name = "";
        computer = false;
        ready = false;
        away = false;
    }

    void giveToComputer() {
        vacate();
        name = "Computer";
        computer = true;
    }

    /** The computer chases the ball at half a player's speed and does not foresee bounces, so it can be beaten. */
    void chase(Ball ball) {
        double target = ball.approaches(side) ? ball.along(side) - aim : side.length() / 2.0;
        paddle.push(Paddle.clamp(target - paddle.position, -COMPUTER_STEP, COMPUTER_STEP));
    }
}
