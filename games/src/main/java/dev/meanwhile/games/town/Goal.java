package dev.meanwhile.games.town;

import java.util.ArrayList;
import java.util.Map;

/** Gems for the first time that a town has so much of a stock, so many buildings of a type, or so many people. */
record Goal(String title, Measure measure, String have, long count, int level, long gems) {
    private static final String POPULATION = "population";
    private static final long MAX_GEMS = 1_000_000;

    enum Measure {
        STOCK,
        BUILDING,
        POPULATION
    }

    static Goal read(String name, RulesFile.GoalEntry entry, Map<String, BuildingType> types, Place place) {
        BuildingType type = types.get(entry.have());
        var measures = new ArrayList<Measure>();
        if (place.stocks().contains(entry.have())) {
            measures.add(Measure.STOCK);
        }
        if (type != null) {
            measures.add(Measure.BUILDING);
        }
        if (entry.have().equals(POPULATION)) {
            measures.add(Measure.POPULATION);
        }
        place.at("have").require(!measures.isEmpty(), "must be a stock, a building or \"population\"");
        place.at("have").require(measures.size() == 1, "\"" + entry.have() + "\" names two things; rename one");
        place.at("level").require(type != null || entry.level() == null, "only a building has levels");
        return new Goal(
                place.at("title").title(entry.title(), name),
                measures.get(0),
                entry.have(),
                place.at("count").number(entry.count(), 1, Place.MAX_AMOUNT),
                (int) place.at("level")
                        .number(
                                entry.level(),
                                1,
                                type == null ? 1 : type.levels().size(),
                                1),
                place.at("gems").number(entry.gems(), 1, MAX_GEMS));
    }

    long progress(Town town, Census census) {
        return switch (measure) {
            case STOCK -> town.economy.stock(have).whole();
            case POPULATION -> census.population();
            case BUILDING ->
                town.buildings.all().stream()
                        .filter(building ->
                                building.level() >= level && building.type().equals(have))
                        .count();
        };
    }
}
