package dev.meanwhile.games.pong;

import org.jspecify.annotations.Nullable;

/** The ball's centre in pixels, and its velocity in pixels a tick. */
final class Ball {

    static final int RADIUS = 8;
    static final double SERVE_SPEED = 10;
    static final double TOP_SPEED = 45;

    /** How far from an edge the ball's centre is when it touches a paddle's face. */
    static final int PADDLE_LINE = Paddle.FACE + RADIUS;

    private static final double SPEED_UP = 1.06;
    private static final double WIDEST_ANGLE = Math.toRadians(55);

    double x = Side.WIDTH / 2.0;
    double y = Side.HEIGHT / 2.0;
    double dx;
    double dy;

    /**
     * Flies for one tick, bouncing off any walls. The whole path is followed, so no speed can skip a paddle.
     *
     * @return the side on whose paddle line the ball has stopped, if it reached one
     */
    @Nullable
    Side fly(boolean walls) {
        double left = 1;
        while (true) {
            double toUpright = timeToReach(x, dx, PADDLE_LINE, Side.WIDTH);
            double toLevel = timeToReach(y, dy, walls ? RADIUS : PADDLE_LINE, Side.HEIGHT);
            double time = Math.min(toUpright, toLevel);
            if (time > left) {
                coast(left);
                return null;
            }
            coast(time);
            if (toUpright <= toLevel) {
                return dx < 0 ? Side.LEFT : Side.RIGHT;
            }
            if (!walls) {
                return dy < 0 ? Side.TOP : Side.BOTTOM;
            }
            dy = -dy;
            left -= time;
        }
    }

    void coast(double ticks) {
        x += dx * ticks;
        y += dy * ticks;
    }

    /** Leaves a side faster than it came. The slant runs from -1, at the paddle's upper or left tip, to 1. */
    void bounce(Side from, double slant) {
        launch(from, slant, Math.min(TOP_SPEED, speed() * SPEED_UP));
    }

    void launch(Side awayFrom, double slant, double speed) {
        // StrictMath gives the same bits on every machine, which a replay depends on.
        double across = speed * StrictMath.cos(slant * WIDEST_ANGLE);
        double along = speed * StrictMath.sin(slant * WIDEST_ANGLE);
        dx = awayFrom.upright() ? across * awayFrom.inwardX : along;
        dy = awayFrom.upright() ? along : across * awayFrom.inwardY;
    }

    double speed() {
        return Math.sqrt(dx * dx + dy * dy);
    }

    double along(Side side) {
        return side.upright() ? y : x;
    }

    boolean approaches(Side side) {
        return dx * side.inwardX + dy * side.inwardY < 0;
    }

    private static double timeToReach(double position, double velocity, int margin, int size) {
        if (velocity == 0) {
            return Double.POSITIVE_INFINITY;
        }
        int line = velocity < 0 ? margin : size - margin;
        return Math.max(0, (line - position) / velocity);
    }
}
