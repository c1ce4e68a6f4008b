package dev.meanwhile.games.pong;

import dev.meanwhile.engine.Player;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The state of a room: its seats, and the match between them. */
final class Table {

    enum Phase {
        WAITING,
        PLAYING,
        OVER
    }

    Seat[] seats = {};
    Phase phase = Phase.WAITING;
    Rally rally = new Rally();

    /** Whether the match began with two people or more. Beating the computer is not a win on the leaderboard. */
    boolean ranked;

    @Nullable
    Integer winner;

    boolean forfeit;
    long endedAt;

    /** The ticks for which the serve may still wait for someone who is away, or 0 if it is not waiting. */
    int hold;

    static Table forSeats(int count) {
        var table = new Table();
        table.seats = IntStream.range(0, count).mapToObj(Side::of).map(Seat::on).toArray(Seat[]::new);
        return table;
    }

    Seat seatOf(Player player) {
        for (Seat seat : seats) {
            if (player.id().equals(seat.playerId)) {
                return seat;
            }
        }
        throw new IllegalStateException(player.id() + " has no seat");
    }

    List<Seat> people() {
        return Stream.of(seats).filter(seat -> seat.playerId != null).toList();
    }

    List<Seat> emptySeats() {
        return Stream.of(seats).filter(Seat::empty).toList();
    }
}
