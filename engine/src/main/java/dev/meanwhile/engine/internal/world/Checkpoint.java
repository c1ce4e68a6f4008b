package dev.meanwhile.engine.internal.world;

import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.internal.json.Json;
import java.util.Arrays;

/**
 * The game's state before a call that may be refused. An accepted call costs one encoding and a refused one two; the
 * state is decoded only if the rules did change it.
 */
final class Checkpoint {
    private final World world;
    private final byte[] before;

    Checkpoint(World world) {
        this.world = world;
        this.before = Storage.stateOf(world);
    }

    /** Undoes what the rules changed before they refused, and tells whoever checks them. */
    void rollBack(Refusal refusal) {
        byte[] after = undo();
        if (world.lateRefusals != null && !Arrays.equals(before, after)) {
            world.lateRefusals.found(refusal, before, after);
        }
    }

    /** Gives the state as the rules left it. */
    byte[] undo() {
        byte[] after = Storage.stateOf(world);
        if (!Arrays.equals(before, after)) {
            world.state = world.ask(() -> Json.STATE.readValue(before, world.type.stateType()));
            world.opened();
        }
        return after;
    }
}
