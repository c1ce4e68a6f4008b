package dev.meanwhile.games.town;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.AbstractList;
import java.util.Arrays;
import java.util.List;

/**
 * A town's buildings, in the order that they were placed. As two arrays they take a third of the heap that objects
 * would, and are as much quicker to store and to load.
 */
final class Buildings {
    String[] types = {};

    /** All else about each: see {@link Building}. */
    long[] facts = {};

    Buildings() {}

    @JsonCreator
    private Buildings(@JsonProperty("types") String[] stored) {
        types = stored;
        Arrays.setAll(types, index -> stored[index].intern());
    }

    /** Only until the next {@link #remove}, which moves the later ones up. */
    List<Building> all() {
        return new AbstractList<>() {
            @Override
            public Building get(int index) {
                return new Building(Buildings.this, index);
            }

            @Override
            public int size() {
                return types.length;
            }
        };
    }

    Building add(Tile corner, String type, int size) {
        int index = types.length;
        types = Arrays.copyOf(types, index + 1);
        facts = Arrays.copyOf(facts, index + 1);
        types[index] = type.intern();
        var building = new Building(this, index);
        building.place(corner, size);
        return building;
    }

    void remove(Building building) {
        int index = building.index();
        int left = types.length - 1;
        System.arraycopy(types, index + 1, types, index, left - index);
        System.arraycopy(facts, index + 1, facts, index, left - index);
        types = Arrays.copyOf(types, left);
        facts = Arrays.copyOf(facts, left);
    }
}
