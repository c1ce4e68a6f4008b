package dev.meanwhile.games.town;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.meanwhile.engine.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The goals that a town has reached, in the order that it reached them. */
final class Goals {
    record GoalReached(String goal, long gems) {}

    private final List<String> reached = new ArrayList<>();

    /** How many of them the owner has seen. */
    private int seen;

    Goals() {}

    @JsonCreator
    private Goals(@JsonProperty("reached") List<String> stored) {
        stored.forEach(name -> reached.add(name.intern()));
    }

    /** Pays the owner for each goal that is newly met, and tells each stock its next one. */
    void award(Town town, Step step) {
        String owner = town.owner;
        if (owner == null) {
            return;
        }
        Census census = Census.of(town);
        town.economy.stocks().forEach(stock -> stock.goal = 0);
        town.rules.goals().forEach((name, goal) -> {
            if (isReached(name)) {
                return;
            }
            if (goal.progress(town, census) >= goal.count()) {
                reached.add(name);
                step.award(owner, "goal." + name, Map.of(Rulebook.GEMS, goal.gems()));
                step.emit(new GoalReached(name, goal.gems()));
            } else if (goal.measure() == Goal.Measure.STOCK) {
                Stock stock = town.economy.stock(goal.have());
                stock.goal = stock.goal == 0 ? goal.count() : Math.min(stock.goal, goal.count());
            }
        });
    }

    boolean isReached(String name) {
        return reached.contains(name);
    }

    List<String> unseen() {
        return List.copyOf(reached.subList(seen, reached.size()));
    }

    void seen() {
        seen = reached.size();
    }
}
