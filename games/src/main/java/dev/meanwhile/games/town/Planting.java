package dev.meanwhile.games.town;

import java.util.List;
import java.util.Optional;

/** A crop in a field, or a tree that a player planted. */
record Planting(String name, byte x, byte y, long ripeAt) {
    Planting {
        name = name.intern();
    }

    static Planting on(Tile tile, String name, long ripeAt) {
        return new Planting(name, (byte) tile.x(), (byte) tile.y(), ripeAt);
    }

    static Optional<Planting> find(List<Planting> plantings, Tile tile) {
        return plantings.stream().filter(one -> one.tile().equals(tile)).findFirst();
    }

    Tile tile() {
        return new Tile(x, y);
    }
}
