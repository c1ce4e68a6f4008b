package race;

import dev.meanwhile.engine.Game;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.RoomType;
import dev.meanwhile.engine.Rules;
import dev.meanwhile.engine.Step;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Two players race to ten steps. One instance serves every room, so all that changes is in the state. */
public final class Race implements Game, Rules<Race.State, Race.Command, Race.State> {
    static final RoomType TYPE = RoomType.of("race", new Race()).seats(2);
    static final int GOAL = 10;

    static final class State {
        final Map<String, Integer> positions = new LinkedHashMap<>();
        String winner;
    }

    sealed interface Command {
        /** Arrives as {"type": "step"}. */
        record Step() implements Command {}
    }

    @Override
    public List<RoomType> rooms() {
        return List.of(TYPE);
    }

    @Override
    public State start(Step step) {
        return new State();
    }

    @Override
    public void join(State race, Player player, Step step) {
        race.positions.put(player.id(), 0);
    }

    @Override
    public void leave(State race, Player player, Step step) {
        race.positions.remove(player.id());
    }

    @Override
    public void apply(State race, Player player, Command command, Step step) {
        if (race.positions.merge(player.id(), 1, Integer::sum) == GOAL) {
            race.winner = player.id();
            step.finish();
        }
    }

    @Override
    public State view(State race) {
        return race; // A race has no secrets. Where there are any, return a record of what is public.
    }
}
