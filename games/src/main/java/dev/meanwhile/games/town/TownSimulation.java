package dev.meanwhile.games.town;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Simulation;
import dev.meanwhile.engine.Step;
import java.util.Map;

/**
 * Three things end a quiet stretch: a building is finished, a stock runs out, or a stock reaches a goal. Crops and trees
 * need no event, because nothing depends on them until a player comes to gather.
 */
final class TownSimulation implements Simulation<Town, Command, TownView> {
    @Override
    public Town start(Step step) {
        var town = new Town();
        rebalance(town, step);
        return town;
    }

    @Override
    public void opened(Town town, Step step) {
        town.rules = step.asset(TownGame.RULES);
    }

    @Override
    public void join(Town town, Player player, Step step) {
        if (town.owner == null) {
            town.owner = player.id();
            town.goals.award(town, step);
        }
    }

    @Override
    public Map<String, Long> price(Town town, Player player, Command command, Step step) {
        return command instanceof Command.Hurry hurry
                ? Map.of(Rulebook.GEMS, Construction.gemsToFinish(town, hurry))
                : Map.of();
    }

    @Override
    public void apply(Town town, Player player, Command command, Step step) {
        command.applyTo(town);
        startAfresh(town, step);
    }

    @Override
    public void rebalance(Town town, Step step) {
        town.rules = step.asset(TownGame.RULES);
        town.economy.adopt(town.rules);
        startAfresh(town, step);
    }

    @Override
    public long quietSeconds(Town town) {
        long quiet = town.economy.quietSeconds();
        for (Building building : town.buildings.all()) {
            if (building.underway()) {
                quiet = Math.min(quiet, building.doneAt() - town.age);
            }
        }
        return quiet;
    }

    @Override
    public void drift(Town town, long seconds) {
        town.age += seconds;
        town.economy.drift(seconds);
    }

    @Override
    public void settle(Town town, Step step) {
        boolean finished = town.finishBuildings();
        if (finished) {
            town.reorganise();
        } else if (town.economy.runsOut()) {
            town.economy.replan(town.rules, Census.of(town));
        }
        if (finished || town.economy.reachedGoal()) {
            town.goals.award(town, step);
        }
    }

    @Override
    public TownView view(Town town) {
        return TownView.of(town);
    }

    @Override
    public void seen(Town town) {
        town.seenAt = town.age;
        town.economy.stocks().forEach(Stock::seen);
        town.goals.seen();
    }

    @Override
    public AwayReport away(Town town) {
        return AwayReport.of(town);
    }

    private static void startAfresh(Town town, Step step) {
        town.finishBuildings();
        town.ground.connect(town.rules.terrain(), town.buildings.all());
        town.reorganise();
        town.goals.award(town, step);
    }
}
