package dev.meanwhile.engine.reference;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.engine.Asset;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Rules;
import dev.meanwhile.engine.Step;

/** A lobby in which players only wave. */
final class Pier implements Rules<Pier.State, Pier.Command, Pier.State> {
    static final Asset<String> GREETING = new Asset<>("pier/greeting.txt", bytes -> new String(bytes, UTF_8).strip());

    static final class State {
        String greeting = "";
    }

    sealed interface Command {}

    record Wave() implements Command {}

    record Waved(String player) {}

    @Override
    public State start(Step step) {
        var pier = new State();
        pier.greeting = step.asset(GREETING);
        return pier;
    }

    @Override
    public void apply(State pier, Player player, Command wave, Step step) {
        step.emit(new Waved(player.id()));
    }

    @Override
    public State view(State pier) {
        return pier;
    }
}
