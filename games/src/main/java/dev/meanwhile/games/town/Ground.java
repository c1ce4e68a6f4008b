package dev.meanwhile.games.town;

import java.util.List;
import java.util.Map;

/** What a town has done to the map of its rules. */
final class Ground {
    private final Tiles boughtPlots = new Tiles();
    private final Tiles paved = new Tiles();

    /** Every tile that was ever felled or used, so that no later map puts a tree or a lake there. */
    private final Tiles cleared = new Tiles();

    Terrain.Kind kindOf(Terrain terrain, Tile tile) {
        Terrain.Kind kind = terrain.at(tile);
        return kind != Terrain.Kind.HIGHWAY && cleared.contains(tile) ? Terrain.Kind.GRASS : kind;
    }

    void clear(Tile tile) {
        cleared.add(tile);
    }

    boolean isPaved(Tile tile) {
        return paved.contains(tile);
    }

    void pave(Tile tile) {
        paved.add(tile);
        cleared.add(tile);
    }

    void unpave(Tile tile) {
        paved.remove(tile);
    }

    boolean owns(Land land, Tile tile) {
        return ownsPlot(land, Land.plotOf(tile));
    }

    boolean isForSale(Land land, Tile tile) {
        Tile plot = Land.plotOf(tile);
        return !ownsPlot(land, plot) && plot.around(1).stream().anyMatch(next -> ownsPlot(land, next));
    }

    Map<String, Long> landPrice(Land land) {
        return land.priceAfter(boughtPlots.count());
    }

    void buy(Tile tile) {
        boughtPlots.add(Land.plotOf(tile));
    }

    /** Marks the buildings that touch the highway, or a road that leads to it. */
    void connect(Terrain terrain, List<Building> buildings) {
        Tiles network = network(terrain);
        for (Building building : buildings) {
            building.connect(network.borders(building.corner(), building.size()));
        }
    }

    /** The highway and the roads that lead to it. On a map with no highway, that is every road. */
    Tiles network(Terrain terrain) {
        if (terrain.highway().isEmpty()) {
            return paved;
        }
        var reached = new Tiles();
        terrain.highway().forEach(reached::add);
        reached.spreadOver(paved);
        return reached;
    }

    private boolean ownsPlot(Land land, Tile plot) {
        return land.isGiven(plot) || boughtPlots.contains(plot);
    }
}
