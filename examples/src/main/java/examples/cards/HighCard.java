package examples.cards;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.Game;
import dev.meanwhile.engine.Leaderboard;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.RoomType;
import dev.meanwhile.engine.Rules;
import dev.meanwhile.engine.Step;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Two players hold five cards each. Both lay one face down, the higher earns a coin, and three tricks win. */
public final class HighCard implements Game, Rules<HighCard.Table, HighCard.Command, HighCard.View> {
    private static final int SEATS = 2;
    private static final int DECK = 20;
    private static final int HAND = 5;
    private static final int TRICKS_TO_WIN = 3;

    static final RoomType TYPE =
            RoomType.of("high-card", new HighCard()).seats(SEATS).stored();
    static final Leaderboard WINS = Leaderboard.of("high-card-wins", Leaderboard.Keep.SUM);

    static final class Table {
        final Map<String, Seat> seats = new LinkedHashMap<>();
        boolean dealt;

        @Nullable
        String winner;
    }

    static final class Seat {
        final List<Integer> hand = new ArrayList<>();
        int tricks;

        @Nullable
        Integer faceDown;
    }

    sealed interface Command {}

    record Lay(int card) implements Command {}

    /** Everyone may see how many cards a player holds, and never which. */
    record SeatView(int cards, boolean laid, int tricks) {}

    record View(Map<String, SeatView> seats, @Nullable String winner) {}

    record Secrets(List<Integer> hand, @Nullable Integer faceDown) {}

    record Revealed(Map<String, Integer> cards, String takenBy) {}

    @Override
    public List<RoomType> rooms() {
        return List.of(TYPE);
    }

    @Override
    public List<Leaderboard> leaderboards() {
        return List.of(WINS);
    }

    @Override
    public Table start(Step step) {
        return new Table();
    }

    @Override
    public void join(Table table, Player player, Step step) {
        table.seats.put(player.id(), new Seat());
        if (table.seats.size() == SEATS) {
            deal(table, step.random());
        }
    }

    @Override
    public void leave(Table table, Player player, Step step) {
        table.seats.remove(player.id());
        if (table.dealt) {
            win(table, table.seats.keySet().iterator().next(), step);
        }
    }

    @Override
    public void apply(Table table, Player player, Command command, Step step) {
        Seat seat = seatOf(table, player.id());
        Integer card = ((Lay) command).card();
        Refusal.unless(table.dealt, "not_dealt", "Wait for a second player.");
        Refusal.unless(seat.faceDown == null, "already_laid", "Wait for the other card.");
        Refusal.unless(seat.hand.contains(card), "not_in_hand", "You do not hold that card.");

        seat.hand.remove(card);
        seat.faceDown = card;
        if (table.seats.values().stream().allMatch(each -> each.faceDown != null)) {
            reveal(table, step);
        }
    }

    @Override
    public View view(Table table) {
        var seats = new LinkedHashMap<String, SeatView>();
        table.seats.forEach(
                (id, seat) -> seats.put(id, new SeatView(seat.hand.size(), seat.faceDown != null, seat.tricks)));
        return new View(seats, table.winner);
    }

    @Override
    public Secrets mine(Table table, Player player) {
        Seat seat = table.seats.getOrDefault(player.id(), new Seat());
        return new Secrets(seat.hand, seat.faceDown);
    }

    private static void deal(Table table, RandomGenerator random) {
        List<Integer> deck =
                new ArrayList<>(IntStream.rangeClosed(1, DECK).boxed().toList());
        for (Seat seat : table.seats.values()) {
            while (seat.hand.size() < HAND) {
                seat.hand.add(deck.remove(random.nextInt(deck.size())));
            }
            Collections.sort(seat.hand);
        }
        table.dealt = true;
    }

    private static void reveal(Table table, Step step) {
        var cards = new LinkedHashMap<String, Integer>();
        table.seats.forEach((id, seat) -> {
            cards.put(id, requireNonNull(seat.faceDown));
            seat.faceDown = null;
        });
        String taker =
                Collections.max(cards.entrySet(), Map.Entry.comparingByValue()).getKey();
        step.emit(new Revealed(cards, taker));
        Seat seat = seatOf(table, taker);
        seat.tricks++;
        step.award(taker, Map.of("coins", 1L));
        if (seat.tricks == TRICKS_TO_WIN) {
            win(table, taker, step);
        }
    }

    private static void win(Table table, String playerId, Step step) {
        table.winner = playerId;
        step.score(playerId, WINS.name(), 1);
        step.finish();
    }

    private static Seat seatOf(Table table, String playerId) {
        return requireNonNull(table.seats.get(playerId));
    }
}
