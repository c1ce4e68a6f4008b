package dev.meanwhile.games.town;

import dev.meanwhile.engine.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Everything that is stored. Buildings, stocks, crops and goals are kept by name, so they outlive rules that drop or
 * reorder them.
 */
final class Town {
    /** The rules in force. They are not stored: {@link TownSimulation} sets them before anything reads them. */
    @SuppressWarnings("NullAway.Init")
    transient Rulebook rules;

    @Nullable
    String owner;

    long age;
    long seenAt;
    final Economy economy = new Economy();
    final Goals goals = new Goals();
    final Ground ground = new Ground();
    final Buildings buildings = new Buildings();
    final List<Planting> crops = new ArrayList<>();
    final List<Planting> trees = new ArrayList<>();

    /** Whether any building was due. */
    boolean finishBuildings() {
        boolean finished = false;
        for (Building building : buildings.all()) {
            if (building.underway() && building.doneAt() <= age) {
                building.finish();
                finished = true;
            }
        }
        return finished;
    }

    void reorganise() {
        economy.startAfresh(rules, Census.of(this));
    }

    Optional<Building> findBuilding(Tile tile) {
        return buildings.all().stream()
                .filter(building -> building.covers(tile))
                .findFirst();
    }

    Building buildingOn(Tile tile) {
        return findBuilding(tile).orElseThrow(() -> new Refusal("no_building", "No building stands on " + tile + "."));
    }

    /** Refuses unless the tile is open grass on the town's own land. */
    void requireOpen(Tile tile) {
        rules.terrain().requireOnMap(tile);
        Refusal.unless(ground.owns(rules.land(), tile), "not_your_land", "Buy the land at " + tile + " first.");
        Terrain.Kind kind = ground.kindOf(rules.terrain(), tile);
        Refusal.unless(
                kind != Terrain.Kind.WATER && kind != Terrain.Kind.ROCK, "bad_terrain", tile + " is " + kind + ".");
        Refusal.unless(
                kind == Terrain.Kind.GRASS
                        && !ground.isPaved(tile)
                        && findBuilding(tile).isEmpty()
                        && Planting.find(trees, tile).isEmpty(),
                "tile_taken",
                "A building, a road or a tree is on " + tile + ".");
    }

    void requirePopulation(long needed) {
        long population = Census.of(this).population();
        Refusal.unless(
                population >= needed,
                "locked",
                "That takes a population of " + needed + ", and the town has " + population + ".");
    }
}
