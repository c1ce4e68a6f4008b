package dev.meanwhile.games.pong;

import java.util.List;

/** The edges of the court, in the order of the seats. Without a paddle, the top and the bottom are walls. */
enum Side {
    LEFT(0, 1, 0),
    RIGHT(1, -1, 0),
    TOP(2, 0, 1),
    BOTTOM(3, 0, -1);

    static final int WIDTH = 800;
    static final int HEIGHT = 600;

    private static final List<Side> BY_SEAT = List.of(values());

    final int seat;

    /** The direction that points from this side into the court. */
    final int inwardX;

    final int inwardY;

    Side(int seat, int inwardX, int inwardY) {
        this.seat = seat;
        this.inwardX = inwardX;
        this.inwardY = inwardY;
    }

    static Side of(int seat) {
        return BY_SEAT.get(seat);
    }

    Side opposite() {
        return of(seat ^ 1);
    }

    boolean upright() {
        return inwardX != 0;
    }

    int length() {
        return upright() ? HEIGHT : WIDTH;
    }
}
