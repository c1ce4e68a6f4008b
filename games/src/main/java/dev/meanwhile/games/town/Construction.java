package dev.meanwhile.games.town;

import dev.meanwhile.engine.Refusal;
import java.util.List;
import java.util.Map;

/** Building, upgrading, hurrying and demolishing. */
final class Construction {
    private Construction() {}

    static void build(Town town, String name, Tile corner) {
        Map<String, BuildingType> types = town.rules.catalog().buildings();
        BuildingType type = types.get(name);
        if (type == null) {
            throw new Refusal("unknown_building", "The buildings are " + String.join(", ", types.keySet()) + ".");
        }
        List<Tile> footprint = corner.square(type.size());
        footprint.forEach(town::requireOpen);
        requireNeighbour(town, type, corner);
        Long limit = type.limit();
        long count = town.buildings.all().stream()
                .filter(one -> one.type().equals(name))
                .count();
        Refusal.unless(limit == null || count < limit, "limit_reached", "A town may have " + limit + " of these.");
        BuildingType.Level first = type.levels().get(0);
        town.requirePopulation(first.population());
        long free = Census.of(town).freeWorkers();
        Refusal.unless(
                free >= type.workers(),
                "not_enough_workers",
                "That takes " + type.workers() + " workers, and the town has " + free + " free.");
        town.economy.pay(first.cost());

        town.buildings.add(corner, name, type.size()).workUntil(town.age + first.buildSeconds());
        footprint.forEach(town.ground::clear);
    }

    static void upgrade(Town town, Tile tile) {
        Building building = town.buildingOn(tile);
        Refusal.unless(!building.underway(), "under_construction", "Work is still going on at " + tile + ".");
        Rulebook.Row row = town.rules.rowOf(building);
        if (row == null || building.level() >= row.type().levels().size()) {
            throw new Refusal("top_level", "The " + building.type() + " on " + tile + " has no further level.");
        }
        BuildingType.Level next = row.type().levels().get(building.level());
        town.requirePopulation(next.population());
        town.economy.pay(next.cost());
        building.workUntil(town.age + next.buildSeconds());
    }

    static long gemsToFinish(Town town, Command.Hurry hurry) {
        var tile = new Tile(hurry.x(), hurry.y());
        Building building = town.buildingOn(tile);
        Refusal.unless(
                building.underway(), "already_finished", "The " + building.type() + " on " + tile + " is finished.");
        long secondsPerGem = town.rules.catalog().secondsPerGem();
        long gems = (building.doneAt() - town.age + secondsPerGem - 1) / secondsPerGem;
        Long maxGems = hurry.maxGems();
        Refusal.unless(maxGems == null || gems <= maxGems, "price_changed", "Finishing it takes " + gems + " gems.");
        return gems;
    }

    static void hurry(Town town, Command.Hurry hurry) {
        // Time passed while the gems were taken. Refusing now gives them back.
        gemsToFinish(town, hurry);
        town.buildingOn(new Tile(hurry.x(), hurry.y())).workUntil(town.age);
    }

    static void demolish(Town town, Tile tile) {
        if (town.ground.isPaved(tile)) {
            town.ground.unpave(tile);
            refund(town, town.rules.catalog().roadCost());
        } else if (!town.trees.removeIf(tree -> tree.tile().equals(tile))) {
            demolish(town, town.buildingOn(tile));
        }
    }

    private static void demolish(Town town, Building building) {
        Rulebook.Row row = town.rules.rowOf(building);
        if (row != null) {
            BuildingType type = row.type();
            long homeless = type.residents() * type.levelOf(building);
            Refusal.unless(
                    homeless <= Census.of(town).freeWorkers() + type.workers(),
                    "workers_needed",
                    "The people who live there are needed at work. Build another home first.");
            type.levels().stream()
                    .limit(building.level() + (building.underway() ? 1L : 0L))
                    .forEach(level -> refund(town, level.cost()));
        }
        town.crops.removeIf(crop -> building.covers(crop.tile()));
        town.buildings.remove(building);
    }

    private static void refund(Town town, Map<String, Long> cost) {
        long percent = town.rules.catalog().refundPercent();
        cost.forEach((stock, amount) -> town.economy.stock(stock).give(amount * percent / 100));
    }

    private static void requireNeighbour(Town town, BuildingType type, Tile corner) {
        BuildingType.Beside beside = type.beside();
        if (beside != null) {
            Terrain terrain = town.rules.terrain();
            Refusal.unless(
                    corner.around(type.size()).stream()
                            .anyMatch(
                                    tile -> terrain.contains(tile) && town.ground.kindOf(terrain, tile) == beside.kind),
                    "bad_terrain",
                    "That must stand beside " + beside.kind + ".");
        }
    }
}
