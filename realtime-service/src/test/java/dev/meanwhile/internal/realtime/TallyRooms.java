package dev.meanwhile.internal.realtime;

import dev.meanwhile.engine.Game;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.RoomType;
import dev.meanwhile.engine.Step;
import dev.meanwhile.internal.testing.Tally;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

public class TallyRooms implements Game {
    /** Runs once, in a room of the type {@code gated}. */
    static final AtomicReference<Runnable> beforeNextCommand = new AtomicReference<>(() -> {});

    @Override
    public List<RoomType> rooms() {
        Tally slow = new Tally() {
            @Override
            public void tick(State state, Step step) {
                LockSupport.parkNanos(step.tick() == 2 ? TimeUnit.MILLISECONDS.toNanos(30) : 0);
            }
        };
        Tally gated = new Tally() {
            @Override
            public void apply(State state, Player player, Command command, Step step) {
                beforeNextCommand.getAndSet(() -> {}).run();
                super.apply(state, player, command, step);
            }
        };
        Tally forfeited = new Tally() {
            @Override
            public void leave(State state, Player player, Step step) {
                super.leave(state, player, step);
                step.finish();
            }
        };
        return Stream.of(
                        RoomType.of("trio", new Tally()).seats(3).tickEvery(Duration.ofMillis(20)),
                        RoomType.of("duo", new Tally()),
                        RoomType.of("lobby", new Tally()).seats(10).unrecorded().lobby(),
                        RoomType.of("fast", new Tally()).unrecorded(),
                        RoomType.of("gated", gated),
                        RoomType.of("slow", slow).tickEvery(Duration.ofMillis(10)),
                        RoomType.of("duel", forfeited).stored(),
                        RoomType.of("kept", new Tally.Hourly()).stored())
                .map(type -> type.readsBalances()
                        .pool(player -> player.options().text("pool", ""))
                        .privateIf(player -> player.options().flag("alone")))
                .toList();
    }
}
