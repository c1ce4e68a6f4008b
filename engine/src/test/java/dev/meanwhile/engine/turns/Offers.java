package dev.meanwhile.engine.turns;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.Step;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The example of docs/guides/turns.md: the highest secret offer wins a point, and the game lasts three turns. */
final class Offers extends SecretTurns<Offers.Hall, Offers.Move, Offers.Notice> {

    sealed interface Move extends TurnCommand {
        record Offer(int amount, @Nullable Integer turn) implements Move {}

        record Undo(@Nullable Integer turn) implements Move, TurnCommand.Undo {}

        record Ready(@Nullable Integer turn) implements Move, TurnCommand.Ready {}
    }

    static final class Hall {
        final Map<String, Integer> points = new TreeMap<>();
        final Map<String, String> names = new TreeMap<>();
        boolean closed;
    }

    record Notice(int turn, Instant deadline, Map<String, Integer> points, Map<String, String> names) {}

    @Override
    protected Hall begin(Step step) {
        return new Hall();
    }

    @Override
    protected Duration turnLength(Step step) {
        return Duration.ofMinutes(1);
    }

    @Override
    protected void enter(Hall hall, Player player, Step step) {
        hall.points.put(player.id(), 0);
        refresh(hall, player, step);
    }

    @Override
    protected void exit(Hall hall, Player player, Step step) {
        hall.points.remove(player.id());
        hall.names.remove(player.id());
    }

    @Override
    protected void refresh(Hall hall, Player player, Step step) {
        hall.names.put(player.id(), player.name());
    }

    @Override
    protected boolean admits(Hall hall, int turn) {
        return turn == 1;
    }

    @Override
    protected boolean over(Hall hall) {
        return hall.closed;
    }

    @Override
    protected Notice view(Hall hall, int turn, Instant deadline) {
        return new Notice(turn, deadline, hall.points, hall.names);
    }

    @Override
    protected Object preview(Hall hall, String playerId, List<Move> orders) {
        Refusal.unless(offered(orders) <= 1000, "too_much", "You may offer 1000 in all.");
        return Map.of("offered", offered(orders));
    }

    @Override
    protected void resolve(Hall hall, int turn, Map<String, List<Move>> orders, Step step) {
        orders.keySet().stream()
                .max(Comparator.comparingLong(id -> offered(orders.get(id))))
                .ifPresent(id -> hall.points.merge(id, 1, Integer::sum));
        hall.closed = turn == 3;
    }

    private static long offered(List<Move> orders) {
        return orders.stream().mapToLong(order -> ((Move.Offer) order).amount()).sum();
    }
}
