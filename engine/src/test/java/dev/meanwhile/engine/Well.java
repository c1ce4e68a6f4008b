package dev.meanwhile.engine;

import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Fills with coins at the rate of its asset, and has one command for each thing that rules can do. */
public class Well implements Simulation<Well.State, Well.Command, Well.View> {
    public record Rate(long perHour) {}

    public static final Asset<Rate> RATE = Asset.json("well.json", Rate.class);

    public static class State {
        public transient Rate rate;
        long age;
        public long coinSeconds;
        long luckyDays;
        public final Map<String, Integer> wishes = new TreeMap<>();
        public final Map<String, String> signs = new TreeMap<>();
    }

    public sealed interface Command {}

    public record Wish(int number) implements Command {}

    public record Sign(String place, @Nullable String text) implements Command {}

    public record Throw(double weight) implements Command {}

    public record Bless(boolean worthy) implements Command {}

    public record Crash() implements Command {}

    public record Seal() implements Command {}

    public record Splash(int roll) {}

    public record View(long age, long coins, long luckyDays, Map<String, String> signs) {}

    public static RoomType room(Well rules) {
        return RoomType.of("well", rules).stored().reads(RATE).readsBalances();
    }

    @Override
    public State start(Step step) {
        var state = new State();
        opened(state, step);
        return state;
    }

    @Override
    public void opened(State state, Step step) {
        state.rate = step.asset(RATE);
    }

    @Override
    public void rebalance(State state, Step step) {
        opened(state, step);
    }

    @Override
    public Map<String, Long> price(State state, Player player, Command command, Step step) {
        return command instanceof Bless ? Map.of("gems", 2L) : Map.of();
    }

    @Override
    public void apply(State state, Player player, Command command, Step step) {
        if (command instanceof Wish wish) {
            state.wishes.put(player.id(), wish.number());
        } else if (command instanceof Sign sign) {
            state.signs.compute(sign.place(), (place, old) -> sign.text());
        } else if (command instanceof Throw thrown) {
            step.emit(new Splash(step.random().nextInt(1000)));
            step.award(player.id(), "first throw", Map.of("gems", 3L));
            Refusal.unless(thrown.weight() > 0, "too_light", "It floats.");
        } else if (command instanceof Bless bless) {
            Refusal.unless(bless.worthy(), "unworthy", "Not today.");
            step.tell(player.id(), Map.of("blessed", true));
        } else if (command instanceof Crash) {
            state.signs.put("half", "done");
            throw new IllegalStateException("a bug");
        } else {
            step.finish();
        }
    }

    @Override
    public long quietSeconds(State state) {
        return 86_400 - state.age % 86_400;
    }

    @Override
    public void drift(State state, long seconds) {
        state.age += seconds;
        state.coinSeconds += state.rate.perHour() * seconds;
    }

    @Override
    public void settle(State state, Step step) {
        if (step.random().nextBoolean() && state.age % 86_400 == 0) {
            state.luckyDays++;
        }
    }

    @Override
    public View view(State state) {
        return new View(state.age, state.coinSeconds / 3600, state.luckyDays, state.signs);
    }

    @Override
    public @Nullable Object mine(State state, Player player) {
        Integer wish = state.wishes.get(player.id());
        return wish == null || wish == 0 ? null : Map.of("wish", wish);
    }
}
