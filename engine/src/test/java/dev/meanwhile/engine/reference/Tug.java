package dev.meanwhile.engine.reference;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Rules;
import dev.meanwhile.engine.Step;
import java.util.Map;

/** The example of the guide to rooms. */
public class Tug implements Rules<Tug.State, Tug.Command, Tug.View> {
    public static class State {
        int rope;
        String left = "";
    }

    public sealed interface Command {}

    public record Pull() implements Command {} // {"type": "pull"}

    public record View(int rope) {}

    @Override
    public State start(Step step) {
        return new State();
    }

    @Override
    public void join(State state, Player player, Step step) {
        if (state.left.isEmpty()) {
            state.left = player.id();
        }
    }

    @Override
    public View view(State state) {
        return new View(state.rope);
    }

    @Override
    public void apply(State state, Player player, Command command, Step step) {
        state.rope += player.id().equals(state.left) ? -1 : 1;
        if (Math.abs(state.rope) == 10) {
            step.award(player.id(), Map.of("coins", 5L));
            step.finish();
        }
    }
}
