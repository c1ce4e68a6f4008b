package dev.meanwhile.internal.testing;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.Rules;
import dev.meanwhile.engine.Simulation;
import dev.meanwhile.engine.Step;
import java.util.Map;
import java.util.TreeMap;

/** A game with one command for each thing that a host must handle. As a simulation it has an event every hour. */
public class Tally implements Rules<Tally.State, Tally.Command, Tally.State> {
    public static class State {
        long count;
        long age;
        long hours;
        long doomedAt = Long.MAX_VALUE;
        String filler = "";
        final Map<String, Long> gems = new TreeMap<>();
        final Map<String, String> names = new TreeMap<>();
    }

    public sealed interface Command {}

    public record Add(int amount) implements Command {}

    /** Costs two gems and earns a hat, unless it is refused or crashes. */
    public record Buy(String then) implements Command {}

    public record Crash() implements Command {}

    public record Fill(int bytes) implements Command {}

    /** From this age on, a simulation's time throws. */
    public record Doom(long age) implements Command {}

    public record Finish() implements Command {}

    /** Awards a gem at the first hour. */
    public static class Hourly extends Tally implements Simulation<State, Command, State> {
        @Override
        public long quietSeconds(State state) {
            if (state.age >= state.doomedAt) {
                throw new IllegalStateException("a bug that a test asked for");
            }
            return 3600 - state.age % 3600;
        }

        @Override
        public void drift(State state, long seconds) {
            state.age += seconds;
        }

        @Override
        public void settle(State state, Step step) {
            if (state.age % 3600 == 0 && ++state.hours == 1) {
                state.gems.keySet().forEach(playerId -> step.award(playerId, "first hour", Map.of("gems", 1L)));
            }
        }
    }

    @Override
    public State start(Step step) {
        return new State();
    }

    @Override
    public void join(State state, Player player, Step step) {
        Refusal.unless(!player.options().flag("rude"), "rude", "Ask nicely.");
        update(state, player, step);
    }

    @Override
    public void update(State state, Player player, Step step) {
        state.gems.put(player.id(), player.balance("gems"));
        state.names.put(player.id(), player.name());
    }

    @Override
    public void leave(State state, Player player, Step step) {
        state.gems.remove(player.id());
        state.names.remove(player.id());
    }

    @Override
    public Map<String, Long> price(State state, Player player, Command command, Step step) {
        return command instanceof Buy ? Map.of("gems", 2L) : Map.of();
    }

    @Override
    public void apply(State state, Player player, Command command, Step step) {
        if (command instanceof Add add) {
            Refusal.unless(add.amount() > 0, "not_positive", "Add something.");
            state.count += add.amount();
        } else if (command instanceof Fill fill) {
            state.filler = Long.toString(++state.count % 10).repeat(fill.bytes());
        } else if (command instanceof Doom doom) {
            state.doomedAt = doom.age();
        } else if (command instanceof Finish) {
            step.finish();
        } else if (command instanceof Buy buy && !buy.then().equals("crash")) {
            Refusal.unless(!buy.then().equals("refuse"), "sold_out", "There is no hat.");
            step.award(player.id(), "hat " + ++state.count, Map.of("hats", 1L));
        } else {
            state.count = -1;
            throw new IllegalStateException("a bug that a test asked for");
        }
    }

    @Override
    public State view(State state) {
        return state;
    }
}
