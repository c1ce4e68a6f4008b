package dev.meanwhile.games.town;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

/** What a builder can do. Whatever stands on the map is named by any tile that it covers. */
sealed interface Command {
    /** Refuses before it changes anything. */
    void applyTo(Town town);

    record Build(String building, int x, int y) implements Command {
        @Override
        public void applyTo(Town town) {
            Construction.build(town, building, new Tile(x, y));
        }
    }

    record Upgrade(int x, int y) implements Command {
        @Override
        public void applyTo(Town town) {
            Construction.upgrade(town, new Tile(x, y));
        }
    }

    /** Finishes a building at once, for gems: at most {@code maxGems}, if that is given. */
    record Hurry(int x, int y, @Nullable Long maxGems) implements Command {
        @Override
        public void applyTo(Town town) {
            Construction.hurry(town, this);
        }
    }

    record Pause(int x, int y) implements Command {
        @Override
        public void applyTo(Town town) {
            town.buildingOn(new Tile(x, y)).pause(true);
        }
    }

    record Resume(int x, int y) implements Command {
        @Override
        public void applyTo(Town town) {
            town.buildingOn(new Tile(x, y)).pause(false);
        }
    }

    /** Removes a building, a tile of road or a planted tree. */
    record Demolish(int x, int y) implements Command {
        @Override
        public void applyTo(Town town) {
            Construction.demolish(town, new Tile(x, y));
        }
    }

    /** Paves one tile, or a straight line of them. */
    record Road(
            int x, int y, @Nullable Integer toX, @Nullable Integer toY) implements Command {
        @Override
        public void applyTo(Town town) {
            Groundwork.pave(town, new Tile(x, y), new Tile(requireNonNullElse(toX, x), requireNonNullElse(toY, y)));
        }
    }

    record BuyLand(int x, int y) implements Command {
        @Override
        public void applyTo(Town town) {
            Groundwork.buyLand(town, new Tile(x, y));
        }
    }

    record Plant(String crop, int x, int y) implements Command {
        @Override
        public void applyTo(Town town) {
            Farming.plant(town, crop, new Tile(x, y));
        }
    }

    record Harvest(int x, int y) implements Command {
        @Override
        public void applyTo(Town town) {
            Farming.harvest(town, new Tile(x, y));
        }
    }

    record PlantTree(int x, int y) implements Command {
        @Override
        public void applyTo(Town town) {
            Farming.plantTree(town, new Tile(x, y));
        }
    }

    record Fell(int x, int y) implements Command {
        @Override
        public void applyTo(Town town) {
            Farming.fell(town, new Tile(x, y));
        }
    }
}
