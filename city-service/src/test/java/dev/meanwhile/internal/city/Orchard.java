package dev.meanwhile.internal.city;

import dev.meanwhile.engine.CityType;
import dev.meanwhile.engine.Game;
import dev.meanwhile.engine.Leaderboard;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.Simulation;
import dev.meanwhile.engine.Step;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** Each hour's harvest pays and scores, and owes a scarecrow its share. A gift is counted before it is checked. */
public class Orchard implements Game, Simulation<Orchard.State, Orchard.Give, Orchard.State> {
    public static class State {
        String owner = "";
        long age;
        long harvests;
        long gifts;
        Instant now = Instant.EPOCH;
    }

    public sealed interface Give {}

    public record Gift(String to, long gems) implements Give {}

    @Override
    public List<CityType> cities() {
        return List.of(CityType.of("orchard", this));
    }

    @Override
    public List<Leaderboard> leaderboards() {
        return List.of(Leaderboard.of("harvests", Leaderboard.Keep.SUM));
    }

    @Override
    public State start(Step step) {
        return new State();
    }

    @Override
    public void join(State state, Player player, Step step) {
        state.owner = player.id();
    }

    @Override
    public Map<String, Long> price(State state, Player player, Give give, Step step) {
        return Map.of("gems", ((Gift) give).gems());
    }

    @Override
    public void apply(State state, Player player, Give give, Step step) {
        Gift gift = (Gift) give;
        state.gifts++;
        Refusal.unless(!gift.to().equals(player.id()), "selfish", "Give it to someone else.");
        step.award(gift.to(), Map.of("gems", gift.gems()));
    }

    @Override
    public long quietSeconds(State state) {
        return 3600 - state.age % 3600;
    }

    @Override
    public void drift(State state, long seconds) {
        state.age += seconds;
    }

    @Override
    public void settle(State state, Step step) {
        state.now = step.now();
        if (state.age % 3600 == 0) {
            state.harvests++;
            step.award(state.owner, Map.of("apples", 1L));
            step.award("scarecrow", Map.of("apples", 1L));
            step.score(state.owner, "harvests", 1);
        }
    }

    @Override
    public State view(State state) {
        return state;
    }
}
