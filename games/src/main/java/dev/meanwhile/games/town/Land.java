package dev.meanwhile.games.town;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Which plots a town is given, and what the others cost. A plot is named like a tile on a coarser map.
 *
 * @param prices empty if the whole map is given
 */
record Land(Set<Tile> given, List<Map<String, Long>> prices) {
    static final int PLOT_SIDE = 8;
    private static final int MAX_PLOTS = (Terrain.MAX_SIDE / PLOT_SIDE) * (Terrain.MAX_SIDE / PLOT_SIDE);

    static Land read(RulesFile.@Nullable LandEntry entry, Terrain terrain, Place place) {
        if (entry == null) {
            return new Land(Set.of(), List.of());
        }
        var given = new HashSet<Tile>();
        place.at("start").count(entry.start().size(), 1, MAX_PLOTS, "tiles");
        for (Tile tile : entry.start()) {
            place.at("start").require(terrain.contains(tile), tile + " is off the map");
            given.add(plotOf(tile));
        }
        var prices = new ArrayList<Map<String, Long>>();
        place.at("prices").count(entry.prices().size(), 1, MAX_PLOTS, "prices");
        for (Map<String, Long> price : entry.prices()) {
            prices.add(place.at("prices").at(prices.size()).amounts(price));
        }
        return new Land(Set.copyOf(given), List.copyOf(prices));
    }

    static Tile plotOf(Tile tile) {
        return new Tile(tile.x() / PLOT_SIDE, tile.y() / PLOT_SIDE);
    }

    boolean isGiven(Tile plot) {
        return prices.isEmpty() || given.contains(plot);
    }

    /** The last price holds for every further plot. */
    Map<String, Long> priceAfter(int plotsBought) {
        return prices.isEmpty() ? Map.of() : prices.get(Math.min(plotsBought, prices.size() - 1));
    }
}
