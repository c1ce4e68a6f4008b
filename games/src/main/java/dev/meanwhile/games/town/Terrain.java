package dev.meanwhile.games.town;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.engine.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The map that every town starts from. */
record Terrain(List<String> rows, List<Tile> highway) {
    static final int MAX_SIDE = 64;
    private static final int DEFAULT_SIDE = 32;

    enum Kind {
        GRASS('.'),
        TREE('T'),
        WATER('~'),
        ROCK('^'),
        HIGHWAY('=');

        private static final Kind[] ALL = values();

        final char symbol;

        Kind(char symbol) {
            this.symbol = symbol;
        }

        static @Nullable Kind of(char symbol) {
            for (Kind kind : ALL) {
                if (kind.symbol == symbol) {
                    return kind;
                }
            }
            return null;
        }

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static Terrain read(@Nullable List<String> given, Place place) {
        List<String> rows = requireNonNullElse(given, Collections.nCopies(DEFAULT_SIDE, ".".repeat(DEFAULT_SIDE)));
        place.count(rows.size(), 1, MAX_SIDE, "rows");
        int width = rows.get(0).length();
        place.at(0).count(width, 1, MAX_SIDE, "tiles");
        var highway = new ArrayList<Tile>();
        for (int y = 0; y < rows.size(); y++) {
            String row = rows.get(y);
            place.at(y).require(row.length() == width, "has " + row.length() + " tiles, and the first row " + width);
            for (int x = 0; x < width; x++) {
                Kind kind = Kind.of(row.charAt(x));
                place.at(y).require(kind != null, "tile " + x + " is none of . T ~ ^ =");
                if (kind == Kind.HIGHWAY) {
                    highway.add(new Tile(x, y));
                }
            }
        }
        return new Terrain(List.copyOf(rows), List.copyOf(highway));
    }

    int width() {
        return rows.get(0).length();
    }

    int height() {
        return rows.size();
    }

    boolean contains(Tile tile) {
        return tile.x() >= 0 && tile.x() < width() && tile.y() >= 0 && tile.y() < height();
    }

    void requireOnMap(Tile tile) {
        Refusal.unless(
                contains(tile), "off_map", tile + " is off the map, which is " + width() + " by " + height() + ".");
    }

    Kind at(Tile tile) {
        return requireNonNull(Kind.of(rows.get(tile.y()).charAt(tile.x())));
    }
}
