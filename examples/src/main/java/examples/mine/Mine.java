package examples.mine;

import dev.meanwhile.engine.CityType;
import dev.meanwhile.engine.Game;
import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.Simulation;
import dev.meanwhile.engine.Step;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Miners dig ore until the store is full. Ore hires another miner, whose training takes time, or a gem. */
public final class Mine implements Game, Simulation<Mine.State, Mine.Command, Mine.View> {
    /** Ore is counted in parts so small that a second's digging is a whole number, and nothing is ever rounded. */
    private static final long PARTS = 3600;

    private static final int FULL_CREW = 5;

    static final CityType TYPE = CityType.of("mine", new Mine()).builders(1).reads(Balance.FILE);

    static final class State {
        String owner = "";
        int miners = 1;
        long oreParts;
        long partsDugUnseen;
        boolean training;
        long trainingLeft;
        int orePerMinerHour;
        int storeSize;
    }

    sealed interface Command {}

    record Hire() implements Command {}

    record Rush() implements Command {}

    record View(
            long ore, int storeSize, int miners, @Nullable Long trainingSeconds) {}

    record Away(long oreDug) {}

    @Override
    public List<CityType> cities() {
        return List.of(TYPE);
    }

    @Override
    public State start(Step step) {
        var mine = new State();
        rebalance(mine, step);
        return mine;
    }

    @Override
    public void join(State mine, Player owner, Step step) {
        mine.owner = owner.id();
    }

    @Override
    public void rebalance(State mine, Step step) {
        Balance balance = step.asset(Balance.FILE);
        mine.orePerMinerHour = balance.orePerMinerHour();
        mine.storeSize = balance.storeSize();
    }

    @Override
    public Map<String, Long> price(State mine, Player player, Command command, Step step) {
        if (command instanceof Rush) {
            Refusal.unless(mine.training, "nobody_training", "Nobody is in training.");
            return Map.of("gems", 1L);
        }
        return Map.of();
    }

    @Override
    public void apply(State mine, Player player, Command command, Step step) {
        if (command instanceof Hire) {
            hire(mine, step.asset(Balance.FILE));
        } else {
            mine.trainingLeft = 0;
            settle(mine, step);
        }
    }

    @Override
    public long quietSeconds(State mine) {
        return mine.training ? mine.trainingLeft : FOREVER;
    }

    @Override
    public void drift(State mine, long seconds) {
        long space = Math.max(0, mine.storeSize * PARTS - mine.oreParts);
        long perSecond = (long) mine.miners * mine.orePerMinerHour;
        // Divides first, because the product could overflow after a long absence.
        long dug = seconds > space / perSecond ? space : seconds * perSecond;
        mine.oreParts += dug;
        mine.partsDugUnseen += dug;
        if (mine.training) {
            mine.trainingLeft -= seconds;
        }
    }

    @Override
    public void settle(State mine, Step step) {
        if (mine.training && mine.trainingLeft == 0) {
            mine.training = false;
            mine.miners++;
            if (mine.miners == FULL_CREW) {
                step.award(mine.owner, "full-crew", Map.of("gems", 3L));
            }
        }
    }

    @Override
    public View view(State mine) {
        return new View(mine.oreParts / PARTS, mine.storeSize, mine.miners, mine.training ? mine.trainingLeft : null);
    }

    @Override
    public Away away(State mine) {
        return new Away(mine.partsDugUnseen / PARTS);
    }

    @Override
    public void seen(State mine) {
        mine.partsDugUnseen = 0;
    }

    private static void hire(State mine, Balance balance) {
        long cost = balance.minerCost() * PARTS;
        Refusal.unless(!mine.training, "still_training", "One miner trains at a time.");
        Refusal.unless(mine.oreParts >= cost, "not_enough_ore", "A miner costs " + balance.minerCost() + " ore.");

        mine.oreParts -= cost;
        mine.training = true;
        mine.trainingLeft = balance.trainingSeconds();
    }
}
