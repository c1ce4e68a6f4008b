package dev.meanwhile.games.town;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A kind of building. At level n it has n times the residents, the rates and the storage. */
record BuildingType(
        String title,
        int size,
        @Nullable Long limit,
        @Nullable Beside beside,
        boolean needsRoad,
        boolean field,
        long workers,
        long residents,
        Map<String, Long> perHour,
        Map<String, Long> storage,
        List<Level> levels) {
    private static final int MAX_SIZE = 4;
    private static final int MAX_LEVELS = 10;
    static final int MAX_BUILDINGS = Terrain.MAX_SIDE * Terrain.MAX_SIDE;

    enum Beside {
        WATER(Terrain.Kind.WATER),
        ROCK(Terrain.Kind.ROCK);

        final Terrain.Kind kind;

        Beside(Terrain.Kind kind) {
            this.kind = kind;
        }
    }

    /** What it takes to reach a level. */
    record Level(Map<String, Long> cost, long buildSeconds, long population) {
        static Level read(RulesFile.LevelEntry entry, Place place) {
            return new Level(
                    place.at("cost").amounts(entry.cost()),
                    place.at("buildSeconds").number(entry.buildSeconds(), 0, Place.MAX_SECONDS, 0),
                    place.at("population").number(entry.population(), 0, Place.MAX_PEOPLE, 0));
        }
    }

    static BuildingType read(String name, RulesFile.BuildingEntry entry, Place place) {
        var levels = new ArrayList<Level>();
        levels.add(Level.read(new RulesFile.LevelEntry(entry.cost(), entry.buildSeconds(), entry.population()), place));
        List<RulesFile.LevelEntry> upgrades = requireNonNullElse(entry.upgrades(), List.of());
        place.at("upgrades").count(upgrades.size(), 0, MAX_LEVELS - 1, "upgrades");
        for (int index = 0; index < upgrades.size(); index++) {
            levels.add(Level.read(upgrades.get(index), place.at("upgrades").at(index)));
        }
        Long limit = entry.limit();
        return new BuildingType(
                place.at("title").title(entry.title(), name),
                (int) place.at("size").number(entry.size(), 1, MAX_SIZE, 1),
                limit == null ? null : place.at("limit").number(limit, 0, MAX_BUILDINGS),
                entry.beside(),
                requireNonNullElse(entry.needsRoad(), false),
                requireNonNullElse(entry.field(), false),
                place.at("workers").number(entry.workers(), 0, Place.MAX_PEOPLE, 0),
                place.at("residents").number(entry.residents(), 0, Place.MAX_PEOPLE, 0),
                place.at("perHour").rates(entry.perHour()),
                place.at("storage").amounts(entry.storage()),
                List.copyOf(levels));
    }

    /** Levels that these rules lack are kept, and count for nothing. */
    int levelOf(Building building) {
        return Math.min(building.level(), levels.size());
    }

    boolean lacksRoad(Building building) {
        return needsRoad && !building.connected();
    }
}
