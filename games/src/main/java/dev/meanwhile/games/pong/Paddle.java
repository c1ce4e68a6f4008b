package dev.meanwhile.games.pong;

/** Where a paddle's centre is along its side, and how far it has been asked to move in this tick. */
final class Paddle {

    static final int LENGTH = 100;

    /** How far the striking face is from the edge. */
    static final int FACE = 30;

    static final int MAX_STEP = 18;

    /** The ball is struck when its centre is within this of the paddle's. */
    static final int REACH = LENGTH / 2 + Ball.RADIUS;

    int position;
    private double pushed;

    static Paddle at(int position) {
        var paddle = new Paddle();
        paddle.position = position;
        return paddle;
    }

    void push(double delta) {
        pushed += clamp(delta, -Side.WIDTH, Side.WIDTH);
    }

    /** Ends the tick. What was pushed beyond the limit is dropped, not saved up. */
    void slide(Side side) {
        double step = Math.rint(clamp(pushed, -MAX_STEP, MAX_STEP));
        position = (int) clamp(position + step, LENGTH / 2.0, side.length() - LENGTH / 2.0);
        pushed = 0;
    }

    /** Where on the paddle the ball strikes, from -1 to 1. Anything beyond that is a miss. */
    double slant(Ball ball, Side side) {
        return (ball.along(side) - position) / REACH;
    }

    static double clamp(double value, double min, double max) {
        return Math.max(min, Math.min(max, value));
    }
}
