package dev.meanwhile.engine;

import java.time.Instant;
import java.util.List;
import java.util.Map;

/** Careless rules, which change the state before they check anything. Each hour pays, scores and reports. */
public class Forge implements Game, Simulation<Forge.State, Forge.Command, Forge.View> {
    public static class State {
        transient String smith = "nobody";
        String owner = "";
        long age;
        public int swords;
        Instant now = Instant.EPOCH;
    }

    public sealed interface Command {}

    public record Make(long gems, boolean refuse) implements Command {}

    public record Give(String to, long gems, long coins) implements Command {}

    public record Boast(String board) implements Command {}

    public record Whisper(List<String> to, int bytes) implements Command {}

    public record View(int swords, String smith, long age, Instant now) {}

    @Override
    public List<Leaderboard> leaderboards() {
        return List.of(Leaderboard.of("hours", Leaderboard.Keep.SUM));
    }

    @Override
    public State start(Step step) {
        var state = new State();
        opened(state, step);
        return state;
    }

    @Override
    public void opened(State state, Step step) {
        state.smith = "Wayland";
    }

    @Override
    public void join(State state, Player player, Step step) {
        state.owner = player.id();
        Refusal.unless(!player.id().equals("thief"), "unwelcome", "Go away.");
    }

    @Override
    public Map<String, Long> price(State state, Player player, Command command, Step step) {
        if (command instanceof Give give) {
            return Map.of("gems", give.gems());
        }
        return command instanceof Make make ? Map.of("gems", make.gems()) : Map.of();
    }

    @Override
    public void apply(State state, Player player, Command command, Step step) {
        state.swords++;
        if (command instanceof Make make) {
            step.emit(Map.of("made", state.swords));
            step.award(player.id(), Map.of("fame", 1L));
            Refusal.unless(!make.refuse(), "cold", "The fire is out.");
        } else if (command instanceof Give give) {
            step.award(give.to(), Map.of("coins", give.coins()));
        } else if (command instanceof Boast boast) {
            step.score(player.id(), boast.board(), 1);
        } else if (command instanceof Whisper whisper) {
            Map<String, String> event = Map.of("text", "x".repeat(whisper.bytes()));
            for (String to : whisper.to()) {
                if (to.equals("all")) {
                    step.emit(event);
                } else {
                    step.tell(to, event);
                }
            }
        }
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
            step.award(state.owner, Map.of("coins", 1L));
            step.award(state.owner, "hour", Map.of("medals", 1L));
            step.score(state.owner, "hours", 1);
            step.report(state.owner, "hour", 1);
        }
    }

    @Override
    public View view(State state) {
        return new View(state.swords, state.smith, state.age, state.now);
    }
}
