package examples.reward;

import dev.meanwhile.engine.CityType;
import dev.meanwhile.engine.Game;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.Rules;
import dev.meanwhile.engine.Step;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;

/** One reward for each day in UTC, which grows while no day is missed. */
public final class DailyReward implements Game, Rules<DailyReward.State, DailyReward.Command, DailyReward.View> {
    static final CityType TYPE =
            CityType.of("daily-reward", new DailyReward()).builders(1).reads(Calendar.FILE);

    static final class State {
        int streak;
        LocalDate lastClaim = LocalDate.EPOCH;
        Map<String, Long> lastReward = Map.of();
    }

    sealed interface Command {}

    record Claim() implements Command {}

    /** The streak and the reward are those of the last claim. */
    record View(int streak, Map<String, Long> lastReward, Instant nextClaimAt) {}

    @Override
    public List<CityType> cities() {
        return List.of(TYPE);
    }

    @Override
    public State start(Step step) {
        return new State();
    }

    @Override
    public void apply(State state, Player player, Command claim, Step step) {
        LocalDate today = LocalDate.ofInstant(step.now(), ZoneOffset.UTC);
        Refusal.unless(today.isAfter(state.lastClaim), "already_claimed", "Come back after midnight UTC.");

        state.streak = state.lastClaim.plusDays(1).equals(today) ? state.streak + 1 : 1;
        state.lastClaim = today;
        state.lastReward = step.asset(Calendar.FILE).rewardOn(state.streak);
        // With the day as its key, not even a restored state can pay a day twice.
        step.award(player.id(), today.toString(), state.lastReward);
    }

    @Override
    public View view(State state) {
        Instant next = state.lastClaim.plusDays(1).atStartOfDay(ZoneOffset.UTC).toInstant();
        return new View(state.streak, state.lastReward, next);
    }
}
