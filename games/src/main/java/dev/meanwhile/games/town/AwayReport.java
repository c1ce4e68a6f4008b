package dev.meanwhile.games.town;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What time did since the owner last looked.
 *
 * @param gains the change in each stock, leaving out what commands took and gave
 * @param finished how many buildings of each type were finished or upgraded
 * @param ripened how many of each crop, and trees
 * @param ranShort for how many seconds each stock held a building back
 * @param full for how many seconds each store was too full to take what was made
 */
record AwayReport(
        Map<String, Long> gains,
        Map<String, Long> finished,
        Map<String, Long> ripened,
        Map<String, Long> ranShort,
        Map<String, Long> full,
        List<String> goals) {

    static AwayReport of(Town town) {
        Stream<String> finished = town.buildings.all().stream()
                .filter(building -> !building.underway() && building.doneAt() > town.seenAt)
                .map(building -> building.type());
        Stream<String> ripened = Stream.concat(town.crops.stream(), town.trees.stream())
                .filter(planting -> planting.ripeAt() > town.seenAt && planting.ripeAt() <= town.age)
                .map(Planting::name);
        return new AwayReport(
                byStock(town, stock -> stock.gained),
                counted(finished),
                counted(ripened),
                byStock(town, stock -> stock.shortSeconds),
                byStock(town, stock -> stock.fullSeconds),
                town.goals.unseen());
    }

    private static Map<String, Long> counted(Stream<String> names) {
        return names.collect(Collectors.groupingBy(name -> name, TreeMap::new, Collectors.counting()));
    }

    private static Map<String, Long> byStock(Town town, ToLongFunction<Stock> figure) {
        var figures = new LinkedHashMap<String, Long>();
        town.economy.stocks().forEach(stock -> figures.put(stock.name, figure.applyAsLong(stock)));
        figures.values().removeIf(value -> value == 0);
        return figures;
    }
}
