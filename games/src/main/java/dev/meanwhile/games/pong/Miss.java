package dev.meanwhile.games.pong;

/**
 * A ball that has passed a paddle, but is not yet a point: moves that the player made before they could see it pass may
 * still be on their way. They move a copy of the paddle, and if the copy gets there the ball was hit after all.
 *
 * @param ball the ball as it was on the paddle line
 */
record Miss(Side side, long tick, Ball ball, Paddle paddle) {

    /** The most lag that is made up for, and so the most that a client gains by lying about what it saw. */
    static final int MAX_LAG_TICKS = 4;

    static Miss of(Side side, long tick, Ball passing, Paddle paddle) {
        var ball = new Ball();
        ball.x = passing.x;
        ball.y = passing.y;
        ball.dx = passing.dx;
        ball.dy = passing.dy;
        return new Miss(side, tick, ball, Paddle.at(paddle.position));
    }

    void hear(Side mover, double delta, long seen) {
        if (mover == side && seen < tick) {
            paddle.push(delta);
        }
    }

    boolean stands(long now) {
        return now - tick >= MAX_LAG_TICKS;
    }
}
