package dev.meanwhile.games.town;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.BitSet;

/** A set of tiles, at one bit each. A row of the largest map is one number, so the bits fit any rules. */
final class Tiles {
    private long[] rows;

    Tiles() {
        this(new byte[0]);
    }

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    private Tiles(byte[] stored) {
        rows = BitSet.valueOf(stored).toLongArray();
    }

    @JsonValue
    byte[] stored() {
        return BitSet.valueOf(rows).toByteArray();
    }

    boolean contains(Tile tile) {
        return tile.x() >= 0 && tile.x() < Terrain.MAX_SIDE && (row(tile.y()) & (1L << tile.x())) != 0;
    }

    /** Whether any tile shares an edge with the square that has this top left corner. */
    boolean borders(Tile corner, int size) {
        long columns = ((1L << size) - 1) << corner.x();
        long beside = widened(columns) & ~columns;
        long found = (row(corner.y() - 1) | row(corner.y() + size)) & columns;
        for (int down = 0; down < size; down++) {
            found |= row(corner.y() + down) & beside;
        }
        return found != 0;
    }

    void add(Tile tile) {
        setRow(tile.y(), row(tile.y()) | (1L << tile.x()));
    }

    void remove(Tile tile) {
        setRow(tile.y(), row(tile.y()) & ~(1L << tile.x()));
    }

    /** Adds every tile of the way that can be walked to from these. */
    void spreadOver(Tiles way) {
        boolean grew = true;
        while (grew) {
            grew = false;
            for (int y = 0; y < way.rows.length; y++) {
                long next = way.row(y) & ~row(y) & (widened(row(y)) | row(y - 1) | row(y + 1));
                if (next != 0) {
                    setRow(y, row(y) | next);
                    grew = true;
                }
            }
        }
    }

    int count() {
        return Arrays.stream(rows).mapToInt(Long::bitCount).sum();
    }

    private long row(int y) {
        return y >= 0 && y < rows.length ? rows[y] : 0;
    }

    private void setRow(int y, long row) {
        rows = y < rows.length ? rows : Arrays.copyOf(rows, y + 1);
        rows[y] = row;
    }

    private static long widened(long row) {
        return row | (row << 1) | (row >>> 1);
    }
}
