package dev.meanwhile.games.town;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A rules file, checked and ready to use. All towns that are served the file share one. */
final class Rulebook {
    static final String GEMS = "gems";
    static final int MAX_STOCKS = 32;
    private static final int MAX_TYPES = 64;
    private static final int MAX_GOALS = 100;
    private static final long DEFAULT_REFUND_PERCENT = 50;
    private static final long DEFAULT_SECONDS_PER_GEM = 300;

    record Store(long start, long cap) {
        static Store read(RulesFile.StockEntry entry, Place place) {
            long cap = place.at("cap").number(entry.cap(), 0, Place.MAX_AMOUNT);
            return new Store(place.at("start").number(entry.start(), 0, Place.MAX_AMOUNT, 0), cap);
        }
    }

    /** What can be built and planted, and at what price. The view shows it as it is. */
    record Catalog(
            Map<String, BuildingType> buildings,
            Map<String, Crop> crops,
            @Nullable Crop trees,
            Map<String, Long> roadCost,
            long refundPercent,
            long secondsPerGem) {}

    /** A building type with its place in the file, and its figures in the order of the stocks. */
    record Row(int index, BuildingType type, long[] perHour, long[] storage) {}

    private final Map<String, Store> stores;
    private final Catalog catalog;
    private final EncodedOnce catalogInView;
    private final Map<String, Goal> goals;
    private final Terrain terrain;
    private final Land land;
    private final List<Row> rows = new ArrayList<>();
    private final Map<String, Row> rowsByType = new HashMap<>();

    Rulebook(RulesFile file) {
        var root = new Place("", file.stocks().keySet());
        stores = root.at("stocks").entries(file.stocks(), MAX_STOCKS, (name, entry, at) -> Store.read(entry, at));
        Map<String, BuildingType> types = root.at("buildings").entries(file.buildings(), MAX_TYPES, BuildingType::read);
        RulesFile.CropEntry trees = file.trees();
        catalog = new Catalog(
                types,
                root.at("crops").entries(file.crops(), MAX_TYPES, Crop::read),
                trees == null ? null : Crop.read(Farming.TREE, trees, root.at("trees")),
                root.at("roadCost").amounts(file.roadCost()),
                root.at("refundPercent").number(file.refundPercent(), 0, 100, DEFAULT_REFUND_PERCENT),
                root.at("secondsPerGem").number(file.secondsPerGem(), 1, Place.MAX_SECONDS, DEFAULT_SECONDS_PER_GEM));
        catalogInView = new EncodedOnce(catalog);
        goals = root.at("goals").entries(file.goals(), MAX_GOALS, (name, goal, at) -> Goal.read(name, goal, types, at));
        terrain = Terrain.read(file.map(), root.at("map"));
        land = Land.read(file.land(), terrain, root.at("land"));
        types.forEach((name, type) -> {
            var row = new Row(rows.size(), type, byStock(type.perHour()), byStock(type.storage()));
            rows.add(row);
            rowsByType.put(name, row);
        });
    }

    Map<String, Store> stores() {
        return stores;
    }

    Catalog catalog() {
        return catalog;
    }

    EncodedOnce catalogInView() {
        return catalogInView;
    }

    Map<String, Goal> goals() {
        return goals;
    }

    Terrain terrain() {
        return terrain;
    }

    Land land() {
        return land;
    }

    List<Row> rows() {
        return rows;
    }

    /** Null if these rules lack the building's type. */
    @Nullable
    Row rowOf(Building building) {
        return rowsByType.get(building.type());
    }

    private long[] byStock(Map<String, Long> amounts) {
        return stores.keySet().stream()
                .mapToLong(stock -> amounts.getOrDefault(stock, 0L))
                .toArray();
    }
}
