package dev.meanwhile.games.town;

import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.Simulation;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The stocks, and the pace at which each type of building works on them. */
final class Economy {
    /**
     * Some economies swing for ever between running out of one stock and of another. After this many plans with no
     * other change, a stock that ran out stays rationed, so that every absence takes a bounded number of steps.
     */
    static final int FREE_PLANS = 32;

    /** Those of the rules in their order, then those that only earlier rules had. */
    private final List<Stock> stocks = new ArrayList<>();

    /** In the order of {@link Rulebook#rows}. */
    private int[] pace = {};

    private int plans;

    List<Stock> stocks() {
        return stocks;
    }

    Stock stock(String name) {
        return find(name).orElseThrow();
    }

    int paceOf(Rulebook.Row row) {
        return pace[row.index()];
    }

    boolean swings() {
        return plans > FREE_PLANS;
    }

    /** Keeps every amount. A stock that the town never had begins at its starting amount. */
    void adopt(Rulebook rules) {
        var ordered = new LinkedHashSet<Stock>();
        rules.stores()
                .forEach((name, store) -> ordered.add(find(name).orElseGet(() -> {
                    var stock = new Stock(name);
                    stock.fill(store.start());
                    return stock;
                })));
        stocks.forEach(Stock::retire);
        ordered.addAll(stocks);
        stocks.clear();
        stocks.addAll(ordered);
    }

    /** After a command, a finished building or new rules. */
    void startAfresh(Rulebook rules, Census census) {
        int index = 0;
        for (Rulebook.Store store : rules.stores().values()) {
            long cap = store.cap();
            for (Rulebook.Row row : rules.rows()) {
                cap += row.storage()[index] * census.standing()[row.index()];
            }
            stocks.get(index++).cap = Math.min(cap, Place.MAX_AMOUNT);
        }
        plans = 0;
        replan(rules, census);
    }

    void replan(Rulebook rules, Census census) {
        plans++;
        List<Stock> inUse = stocks.subList(0, rules.stores().size());
        pace = new Plan(rules.rows(), census.working(), inUse).make(swings());
    }

    long quietSeconds() {
        long quiet = Simulation.FOREVER;
        for (Stock stock : stocks) {
            quiet = Math.min(quiet, stock.quietSeconds());
        }
        return quiet;
    }

    void drift(long seconds) {
        for (Stock stock : stocks) {
            stock.drift(seconds);
        }
    }

    boolean runsOut() {
        return any(Stock::runsOut);
    }

    boolean reachedGoal() {
        return any(Stock::reachedGoal);
    }

    /** Takes all of the cost, or refuses and takes none. */
    void pay(Map<String, Long> cost) {
        cost.forEach((name, amount) -> {
            long has = stock(name).whole();
            Refusal.unless(
                    has >= amount,
                    "not_enough_stock",
                    "That takes " + amount + " " + name + ", and the town has " + has + ".");
        });
        cost.forEach((name, amount) -> stock(name).take(amount));
    }

    void give(Map<String, Long> amounts) {
        amounts.forEach((name, amount) -> stock(name).give(amount));
    }

    private boolean any(Predicate<Stock> test) {
        for (Stock stock : stocks) {
            if (test.test(stock)) {
                return true;
            }
        }
        return false;
    }

    private Optional<Stock> find(String name) {
        return stocks.stream().filter(stock -> stock.name.equals(name)).findFirst();
    }
}
