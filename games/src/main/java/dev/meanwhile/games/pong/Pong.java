package dev.meanwhile.games.pong;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.Rules;
import dev.meanwhile.engine.Step;
import dev.meanwhile.games.pong.Table.Phase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who sits where, and when a match starts and ends. {@link Rally} plays the points. */
final class Pong implements Rules<Table, PongCommand, PongView> {

    static final int TICKS_PER_SECOND = 20;
    static final int WINNING_SCORE = 11;
    static final int PATIENCE_TICKS = 30 * TICKS_PER_SECOND;
    static final int REMATCH_TICKS = 10 * 60 * TICKS_PER_SECOND;

    record Mine(int seat) {}

    private static final List<Mine> MINE = List.of(new Mine(0), new Mine(1), new Mine(2), new Mine(3));

    private final int seats;

    Pong(int seats) {
        this.seats = seats;
    }

    @Override
    public Table start(Step step) {
        return Table.forSeats(seats);
    }

    @Override
    public boolean open(Table table) {
        return table.phase == Phase.WAITING && !table.emptySeats().isEmpty();
    }

    @Override
    public void join(Table table, Player player, Step step) {
        boolean againstComputer = player.options().flag("computer");
        Seat seat = table.emptySeats().get(0);
        seat.playerId = player.id();
        seat.name = player.name();
        if (againstComputer) {
            table.emptySeats().forEach(Seat::giveToComputer);
        }
    }

    @Override
    public void update(Table table, Player player, Step step) {
        table.seatOf(player).name = player.name();
    }

    @Override
    public void presence(Table table, Player player, boolean online, Step step) {
        table.seatOf(player).away = !online;
    }

    @Override
    public void leave(Table table, Player player, Step step) {
        Seat seat = table.seatOf(player);
        seat.vacate();
        if (table.phase != Phase.PLAYING) {
            return;
        }
        List<Seat> others = table.people();
        if (others.size() > 1) {
            seat.giveToComputer();
        } else {
            end(table, others.isEmpty() ? null : others.get(0), step);
            table.forfeit = true;
        }
    }

    @Override
    public void apply(Table table, Player player, PongCommand command, Step step) {
        Seat seat = table.seatOf(player);
        if (command instanceof PongCommand.Move move) {
            move(table, seat, move);
        } else if (command instanceof PongCommand.Ready) {
            seat.ready = table.phase != Phase.PLAYING;
        } else {
            List<Seat> empty = table.emptySeats();
            Refusal.unless(!empty.isEmpty(), "room_full", "This table has no free seat.");
            empty.forEach(Seat::giveToComputer);
        }
    }

    private static void move(Table table, Seat seat, PongCommand.Move move) {
        seat.paddle.push(move.delta());
        if (table.rally.miss != null && move.seen() != null) {
            table.rally.miss.hear(seat.side, move.delta(), move.seen());
        }
    }

    @Override
    public void tick(Table table, Step step) {
        for (Seat seat : table.seats) {
            if (seat.computer) {
                seat.chase(table.rally.ball);
            }
            seat.paddle.slide(seat.side);
        }
        if (table.phase == Phase.PLAYING) {
            play(table, step);
        } else {
            gather(table, step);
        }
    }

    private static void gather(Table table, Step step) {
        List<Seat> people = table.people();
        // Whoever is away may have closed the game, and would hand the others a win.
        boolean willing = !people.isEmpty() && people.stream().allMatch(seat -> seat.ready && !seat.away);
        if (willing && table.emptySeats().isEmpty()) {
            reset(table, Phase.PLAYING);
            people.forEach(seat -> seat.ready = false);
            table.ranked = people.size() > 1;
            table.rally = Rally.servedTo(Side.of(step.random().nextInt(table.seats.length)));
        } else if (table.phase == Phase.OVER && willing) {
            reset(table, Phase.WAITING);
        } else if (table.phase == Phase.OVER && step.tick() - table.endedAt >= REMATCH_TICKS) {
            step.finish();
        }
    }

    private static void reset(Table table, Phase phase) {
        table.phase = phase;
        table.winner = null;
        table.forfeit = false;
        for (Seat seat : table.seats) {
            seat.score = 0;
            seat.patience = PATIENCE_TICKS;
        }
    }

    private static void play(Table table, Step step) {
        table.hold = table.rally.awaitsServe() ? spendPatience(table) : 0;
        Side loser = table.hold > 0 ? null : table.rally.play(table.seats, step);
        if (loser == null) {
            return;
        }
        Seat scorer = table.seats[table.rally.scorer(loser).seat];
        if (++scorer.score == WINNING_SCORE) {
            end(table, scorer, step);
        } else {
            table.rally = Rally.servedTo(loser);
        }
    }

    /** Only serves wait, and only so long, so dropping on purpose neither saves a point nor stalls a match. */
    private static int spendPatience(Table table) {
        for (Seat seat : table.seats) {
            if (seat.away && seat.patience > 0) {
                return seat.patience--;
            }
        }
        return 0;
    }

    private static void end(Table table, @Nullable Seat winner, Step step) {
        table.phase = Phase.OVER;
        table.endedAt = step.tick();
        table.rally = new Rally();
        table.hold = 0;
        table.winner = winner == null ? null : winner.side.seat;
        if (table.ranked && winner != null && winner.playerId != null) {
            step.score(winner.playerId, PongGame.WINS, 1);
        }
    }

    @Override
    public PongView view(Table table) {
        return PongView.of(table);
    }

    @Override
    public Mine mine(Table table, Player player) {
        return MINE.get(table.seatOf(player).side.seat);
    }
}
