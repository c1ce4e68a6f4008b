package dev.meanwhile.games.town;

import dev.meanwhile.engine.Refusal;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Crops and trees. What is ripe waits for as long as it takes, and never withers. */
final class Farming {
    static final String TREE = "tree";

    private Farming() {}

    static void plant(Town town, String name, Tile tile) {
        Building field = town.buildingOn(tile);
        Rulebook.Row row = town.rules.rowOf(field);
        if (row == null || !row.type().field()) {
            throw new Refusal("not_a_field", "Nothing grows in the " + field.type() + " on " + tile + ".");
        }
        Refusal.unless(field.level() > 0, "under_construction", "Work is still going on at " + tile + ".");
        Refusal.unless(!row.type().lacksRoad(field), "no_road", "The " + field.type() + " needs a road.");
        Refusal.unless(
                Planting.find(town.crops, field.corner()).isEmpty(), "already_planted", "Harvest " + tile + " first.");
        town.crops.add(sow(town, name, cropNamed(town, name), field.corner()));
    }

    static void harvest(Town town, Tile tile) {
        Building field = town.buildingOn(tile);
        Planting planting = Planting.find(town.crops, field.corner())
                .orElseThrow(() -> new Refusal("nothing_planted", "Nothing is planted on " + tile + "."));
        Rulebook.Row row = town.rules.rowOf(field);
        if (row == null) {
            throw new Refusal("not_a_field", "The " + field.type() + " on " + tile + " is out of use.");
        }
        Map<String, Long> gives = cropNamed(town, planting.name()).gives();
        requireRipe(town, planting);
        List<Stock> stores = gives.keySet().stream().map(town.economy::stock).toList();
        Refusal.unless(
                stores.isEmpty() || stores.stream().anyMatch(stock -> stock.whole() < stock.cap),
                "store_full",
                "There is no room for more " + String.join(" or ", gives.keySet()) + ".");
        town.crops.remove(planting);
        for (int level = 0; level < row.type().levelOf(field); level++) {
            town.economy.give(gives);
        }
    }

    static void plantTree(Town town, Tile tile) {
        Crop trees = town.rules.catalog().trees();
        if (trees == null) {
            throw new Refusal("unknown_crop", "These rules have no trees to plant.");
        }
        town.requireOpen(tile);
        town.trees.add(sow(town, TREE, trees, tile));
        town.ground.clear(tile);
    }

    /** A full store does not stop this, as the tile may be what the player wants. */
    static void fell(Town town, Tile tile) {
        Optional<Planting> planted = Planting.find(town.trees, tile);
        if (planted.isPresent()) {
            requireRipe(town, planted.get());
            town.trees.remove(planted.get());
        } else {
            Terrain terrain = town.rules.terrain();
            terrain.requireOnMap(tile);
            Refusal.unless(
                    town.ground.kindOf(terrain, tile) == Terrain.Kind.TREE, "no_tree", "No tree is on " + tile + ".");
            Refusal.unless(
                    town.ground.owns(town.rules.land(), tile), "not_your_land", "Buy the land at " + tile + " first.");
            town.ground.clear(tile);
        }
        Crop trees = town.rules.catalog().trees();
        if (trees != null) {
            town.economy.give(trees.gives());
        }
    }

    private static Planting sow(Town town, String name, Crop crop, Tile tile) {
        town.requirePopulation(crop.population());
        town.economy.pay(crop.cost());
        return Planting.on(tile, name, town.age + crop.growSeconds());
    }

    private static Crop cropNamed(Town town, String name) {
        Map<String, Crop> crops = town.rules.catalog().crops();
        Crop crop = crops.get(name);
        if (crop == null) {
            throw new Refusal(
                    "unknown_crop",
                    crops.isEmpty()
                            ? "These rules have no crops."
                            : "The crops are " + String.join(", ", crops.keySet()) + ".");
        }
        return crop;
    }

    private static void requireRipe(Town town, Planting planting) {
        long left = planting.ripeAt() - town.age;
        Refusal.unless(left <= 0, "not_ripe", "The " + planting.name() + " will be ready in " + left + " s.");
    }
}
