package dev.meanwhile.games.town;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.BitSet;

/** A set of tiles, at one bit each. The bits are laid out for the largest map, so they fit any rules. */
final class Tiles {
    private static final int SIDE = Terrain.MAX_SIDE;

    private final BitSet bits;

    Tiles() {
        this(new byte[0]);
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    private Tiles(byte[] stored) {
        bits = BitSet.valueOf(stored);
    }

    @JsonValue
    byte[] stored() {
        return bits.toByteArray();
    }

    boolean contains(Tile tile) {
        return tile.x() >= 0 && tile.x() < SIDE && tile.y() >= 0 && tile.y() < SIDE && bits.get(index(tile));
    }

    void add(Tile tile) {
        bits.set(index(tile));
    }

    void remove(Tile tile) {
        bits.clear(index(tile));
    }

    int count() {
        return bits.cardinality();
    }

    private static int index(Tile tile) {
        return tile.y() * SIDE + tile.x();
    }
}
