package dev.meanwhile.engine.reference;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.Simulation;
import dev.meanwhile.engine.Step;

/** The game in the README. */
public final class Mine implements Simulation<Mine.State, Mine.Command, Mine.State> {
    public static final class State {
        long miners = 1;
        long ore;
    }

    public sealed interface Command {}

    public record Hire() implements Command {}

    @Override
    public State start(Step step) {
        return new State();
    }

    @Override
    public State view(State mine) {
        return mine;
    }

    @Override
    public void drift(State mine, long seconds) {
        mine.ore += mine.miners * seconds;
    }

    @Override
    public long quietSeconds(State mine) {
        return FOREVER;
    }

    @Override
    public void settle(State mine, Step step) {}

    @Override
    public void apply(State mine, Player player, Command hire, Step step) {
        Refusal.unless(mine.ore >= 60, "too_poor", "A miner costs 60 ore.");
        mine.ore -= 60;
        mine.miners++;
    }
}
