package dev.meanwhile.games.town;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * All that a client needs to draw a town. To keep patches small, whatever changes piece by piece is an object rather
 * than a list, and a time is an age rather than a countdown.
 *
 * @param slowed the building types that work below full pace
 * @param trees the planted ones, by tile; wild trees are on the map
 * @param catalog a {@link Rulebook.Catalog}
 */
record TownView(
        long age,
        Map<String, Long> stocks,
        Map<String, Store> stores,
        long population,
        long freeWorkers,
        Map<String, Slowed> slowed,
        BuildingsView buildings,
        Map<String, Tree> trees,
        Map<String, Progress> goals,
        MapView map,
        EncodedOnce catalog) {

    /** A stock changes by {@code perHour}, up to its cap, until the next frame says otherwise. */
    record Store(long cap, double perHour) {}

    record Slowed(double percent, List<String> lacks) {}

    record Tree(int x, int y, long ripeAt) {}

    record Progress(String title, long progress, long count, long gems, boolean reached) {}

    static TownView of(Town town) {
        Census census = Census.of(town);
        var stocks = new LinkedHashMap<String, Long>();
        var stores = new LinkedHashMap<String, Store>();
        for (Stock stock : town.economy.stocks()) {
            stocks.put(stock.name, stock.whole());
            if (town.rules.stores().containsKey(stock.name)) {
                stores.put(stock.name, new Store(stock.cap, (double) stock.flow / Plan.FULL_PACE));
            }
        }
        var trees = new LinkedHashMap<String, Tree>();
        town.trees.forEach(tree -> trees.put(tree.tile().toString(), new Tree(tree.x(), tree.y(), tree.ripeAt())));
        return new TownView(
                town.age,
                stocks,
                stores,
                census.population(),
                census.freeWorkers(),
                slowed(town),
                new BuildingsView(town),
                trees,
                goals(town, census),
                MapView.of(town),
                town.rules.catalogInView());
    }

    private static Map<String, Slowed> slowed(Town town) {
        var slowed = new LinkedHashMap<String, Slowed>();
        Iterator<String> names = town.rules.catalog().buildings().keySet().iterator();
        for (Rulebook.Row row : town.rules.rows()) {
            String name = names.next();
            int pace = town.economy.paceOf(row);
            if (pace < Plan.FULL_PACE) {
                List<String> lacks = town.economy.stocks().stream()
                        .filter(stock -> stock.lacking && row.type().perHour().getOrDefault(stock.name, 0L) < 0)
                        .map(stock -> stock.name)
                        .toList();
                slowed.put(name, new Slowed(100.0 * pace / Plan.FULL_PACE, lacks));
            }
        }
        return slowed;
    }

    private static Map<String, Progress> goals(Town town, Census census) {
        var goals = new LinkedHashMap<String, Progress>();
        town.rules.goals().forEach((name, goal) -> {
            boolean reached = town.goals.isReached(name);
            long progress = reached ? goal.count() : goal.progress(town, census);
            goals.put(name, new Progress(goal.title(), progress, goal.count(), goal.gems(), reached));
        });
        return goals;
    }
}
