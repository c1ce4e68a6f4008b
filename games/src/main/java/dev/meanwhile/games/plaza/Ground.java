package dev.meanwhile.games.plaza;

/**
 * The lie of the plaza, in pixels. Below {@code waterY} is water, and a line can be cast from {@code shoreY} down.
 *
 * @param speed how far an avatar walks in a tick
 */
record Ground(int width, int height, int shoreY, int waterY, int speed) {

    static final Ground PLAZA = new Ground(800, 600, 440, 480, 24);

    Point nearest(double x, double y) {
        return new Point(within(x, width), within(y, waterY));
    }

    /** Rounds toward the start, so that no step is longer than the speed. */
    Point step(Point from, Point toward) {
        int east = toward.x() - from.x();
        int south = toward.y() - from.y();
        double share = speed / Math.sqrt((double) east * east + (double) south * south);
        return share >= 1 ? toward : new Point(from.x() + (int) (east * share), from.y() + (int) (south * share));
    }

    private static int within(double value, int max) {
        return (int) Math.round(Math.max(0, Math.min(max, value)));
    }

    record Point(int x, int y) {}
}
