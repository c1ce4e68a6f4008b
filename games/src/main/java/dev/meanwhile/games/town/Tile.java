package dev.meanwhile.games.town;

import java.util.ArrayList;
import java.util.List;

/** A place on the map, counted from the top left. */
record Tile(int x, int y) {
    /** The tiles of a square that has this one as its top left corner. */
    List<Tile> square(int size) {
        var tiles = new ArrayList<Tile>();
        for (int down = 0; down < size; down++) {
            for (int across = 0; across < size; across++) {
                tiles.add(new Tile(x + across, y + down));
            }
        }
        return tiles;
    }

    /** The tiles that share an edge with that square. Some may be off the map. */
    List<Tile> around(int size) {
        var tiles = new ArrayList<Tile>();
        for (int along = 0; along < size; along++) {
            tiles.add(new Tile(x + along, y - 1));
            tiles.add(new Tile(x + along, y + size));
            tiles.add(new Tile(x - 1, y + along));
            tiles.add(new Tile(x + size, y + along));
        }
        return tiles;
    }

    /** The tile's key in the view. */
    @Override
    public String toString() {
        return x + "," + y;
    }
}
