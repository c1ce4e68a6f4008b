package dev.meanwhile.internal.city;

import dev.meanwhile.engine.CityType;
import dev.meanwhile.engine.Game;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.Step;
import dev.meanwhile.internal.testing.Tally;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;

public class TallyCity implements Game {
    /** Runs once, on the writer's thread. */
    static final AtomicReference<Runnable> beforeNextCommand = new AtomicReference<>(() -> {});

    @Override
    public List<CityType> cities() {
        Tally rules = new Tally.Hourly() {
            @Override
            public void apply(State state, Player player, Command command, Step step) {
                beforeNextCommand.getAndSet(() -> {}).run();
                Refusal.unless(!player.muted(), "muted", "Hush.");
                super.apply(state, player, command, step);
            }
        };
        return List.of(CityType.of("tally", rules).readsBalances().builders(2));
    }
}
