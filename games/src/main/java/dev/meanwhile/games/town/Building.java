package dev.meanwhile.games.town;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;

/** Takes 32 bytes of heap, of which one is spare. */
@JsonInclude(JsonInclude.Include.NON_DEFAULT)
final class Building {
    final String type;
    private byte x;
    private byte y;
    private byte size;

    /** The levels that are finished: none while it is first built. */
    byte level;

    /** Whether the next level is being built. The finished ones go on working. */
    boolean underway;

    /** The age at which the latest level was or will be finished. */
    long doneAt;

    boolean connected;
    boolean paused;

    @JsonCreator
    private Building(@JsonProperty("type") String type) {
        this.type = type.intern();
    }

    static Building on(Tile corner, String type, int size) {
        var building = new Building(type);
        building.x = (byte) corner.x();
        building.y = (byte) corner.y();
        building.size = (byte) size;
        return building;
    }

    void beginLevel(long finishAt) {
        underway = true;
        doneAt = finishAt;
    }

    void finish() {
        underway = false;
        level++;
    }

    Tile corner() {
        return new Tile(x, y);
    }

    int size() {
        return size;
    }

    boolean covers(Tile tile) {
        return tile.x() >= x && tile.x() < x + size && tile.y() >= y && tile.y() < y + size;
    }
}
