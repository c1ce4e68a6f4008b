package dev.meanwhile.games.town;

import dev.meanwhile.engine.Refusal;
import java.util.ArrayList;
import java.util.LinkedHashMap;

/** Laying roads and buying land. */
final class Groundwork {
    private Groundwork() {}

    /** Road that is already on the line is passed over, and costs nothing. */
    static void pave(Town town, Tile from, Tile to) {
        Terrain terrain = town.rules.terrain();
        terrain.requireOnMap(from);
        terrain.requireOnMap(to);
        Refusal.unless(
                from.x() == to.x() || from.y() == to.y(), "not_straight", "A road runs along one row or column.");
        var fresh = new ArrayList<Tile>();
        for (int y = Math.min(from.y(), to.y()); y <= Math.max(from.y(), to.y()); y++) {
            for (int x = Math.min(from.x(), to.x()); x <= Math.max(from.x(), to.x()); x++) {
                var tile = new Tile(x, y);
                if (!town.ground.isPaved(tile) && terrain.at(tile) != Terrain.Kind.HIGHWAY) {
                    town.requireOpen(tile);
                    fresh.add(tile);
                }
            }
        }
        Refusal.unless(!fresh.isEmpty(), "tile_taken", "There is a road there already.");
        var cost = new LinkedHashMap<>(town.rules.catalog().roadCost());
        cost.replaceAll((stock, each) -> each * fresh.size());
        town.economy.pay(cost);
        fresh.forEach(town.ground::pave);
    }

    static void buyLand(Town town, Tile tile) {
        town.rules.terrain().requireOnMap(tile);
        Land land = town.rules.land();
        Refusal.unless(
                town.ground.isForSale(land, tile),
                "not_for_sale",
                "Only a plot that borders the town's land, and is not yet part of it, is for sale.");
        town.economy.pay(town.ground.landPrice(land));
        town.ground.buy(tile);
    }
}
