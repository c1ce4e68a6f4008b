package dev.meanwhile.games.town;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The ground as it is now.
 *
 * @param rows by y: the symbols of {@link Terrain.Kind}, and those of roads
 * @param plots by top left tile; a plot that is left out is not for sale yet
 * @param plotPrice absent when nothing is for sale
 */
record MapView(
        int width,
        int height,
        Map<Integer, String> rows,
        int plotSize,
        Map<String, Plot> plots,
        @Nullable Map<String, Long> plotPrice) {
    private static final char ROAD = '#';
    private static final char ROAD_TO_NOWHERE = '+';

    enum Plot {
        OWNED,
        FOR_SALE
    }

    static MapView of(Town town) {
        Terrain terrain = town.rules.terrain();
        Land land = town.rules.land();
        var plots = new LinkedHashMap<String, Plot>();
        for (int y = 0; y < terrain.height(); y += Land.PLOT_SIDE) {
            for (int x = 0; x < terrain.width(); x += Land.PLOT_SIDE) {
                var corner = new Tile(x, y);
                if (town.ground.owns(land, corner)) {
                    plots.put(corner.toString(), Plot.OWNED);
                } else if (town.ground.isForSale(land, corner)) {
                    plots.put(corner.toString(), Plot.FOR_SALE);
                }
            }
        }
        return new MapView(
                terrain.width(),
                terrain.height(),
                rows(town.ground, terrain),
                Land.PLOT_SIDE,
                plots,
                plots.containsValue(Plot.FOR_SALE) ? town.ground.landPrice(land) : null);
    }

    private static Map<Integer, String> rows(Ground ground, Terrain terrain) {
        Tiles network = ground.network(terrain);
        var rows = new LinkedHashMap<Integer, String>();
        for (int y = 0; y < terrain.height(); y++) {
            char[] row = terrain.rows().get(y).toCharArray();
            for (int x = 0; x < row.length; x++) {
                var tile = new Tile(x, y);
                if (ground.isPaved(tile)) {
                    row[x] = network.contains(tile) ? ROAD : ROAD_TO_NOWHERE;
                } else if (row[x] != Terrain.Kind.GRASS.symbol) {
                    row[x] = ground.kindOf(terrain, tile).symbol;
                }
            }
            rows.put(y, new String(row));
        }
        return rows;
    }
}
