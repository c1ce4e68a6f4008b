package dev.meanwhile.games.pong;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Built on every tick, so whatever is not needed in the middle of a rally is left out then. While playing, one of
 * {@code ball}, {@code hits}, {@code serveIn} and {@code hold} always differs from the tick before.
 */
record PongView(
        Table.Phase phase,
        int[] ball,
        int[] paddles,
        int[] score,
        String[] names,
        int hits,
        @Nullable Integer serveIn,
        @Nullable Integer hold,
        @Nullable List<Integer> ready,
        @Nullable List<Integer> away,
        @Nullable List<Integer> computers,
        @Nullable Integer winner,
        @Nullable Boolean forfeit) {

    static PongView of(Table table) {
        Seat[] seats = table.seats;
        int[] paddles = new int[seats.length];
        int[] score = new int[seats.length];
        String[] names = new String[seats.length];
        for (int i = 0; i < seats.length; i++) {
            paddles[i] = seats[i].paddle.position;
            score[i] = seats[i].score;
            names[i] = seats[i].name;
        }
        Rally rally = table.rally;
        return new PongView(
                table.phase,
                new int[] {pixel(rally.ball.x, Side.WIDTH), pixel(rally.ball.y, Side.HEIGHT)},
                paddles,
                score,
                names,
                rally.hits,
                rally.serveIn > 0 ? rally.serveIn : null,
                table.hold > 0 ? table.hold : null,
                numbersOf(seats, seat -> seat.ready),
                numbersOf(seats, seat -> seat.away),
                numbersOf(seats, seat -> seat.computer),
                table.winner,
                table.forfeit ? true : null);
    }

    private static int pixel(double position, int size) {
        return (int) Math.round(Paddle.clamp(position, 0, size));
    }

    private static @Nullable List<Integer> numbersOf(Seat[] seats, Predicate<Seat> wanted) {
        List<Integer> numbers = null;
        for (Seat seat : seats) {
            if (wanted.test(seat)) {
                if (numbers == null) {
                    numbers = new ArrayList<>();
                }
                numbers.add(seat.side.seat);
            }
        }
        return numbers;
    }
}
