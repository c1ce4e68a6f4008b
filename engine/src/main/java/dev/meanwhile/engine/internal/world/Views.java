package dev.meanwhile.engine.internal.world;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.internal.json.ViewWriter;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a world shows, as JSON that is encoded once until the world changes. */
final class Views {
    private final World world;
    private byte @Nullable [] view;

    /** By player. Only a stored world is asked twice: to store it, and to show it. */
    private @Nullable Map<String, byte[]> mines;

    Views(World world) {
        this.world = world;
    }

    byte[] everyone() {
        if (view == null) {
            view = world.ask(() -> encoded("view", world.type.rules().view(world.state)));
        }
        return view;
    }

    byte @Nullable [] mine(Seat seat) {
        if (!world.type.stored()) {
            return encodeMine(seat);
        }
        mines = mines == null ? new HashMap<>() : mines;
        return mines.computeIfAbsent(seat.player.id(), ignored -> encodeMine(seat));
    }

    void forget() {
        view = null;
        mines = null;
    }

    private byte @Nullable [] encodeMine(Seat seat) {
        try {
            Object mine = world.type.rules().mine(world.state, seat.player);
            return mine == null ? null : seat.encodedOnce(mine, value -> encoded("private view", value));
        } catch (RuntimeException | Error e) {
            throw world.failure(e);
        }
    }

    private static byte[] encoded(String what, Object value) {
        byte[] json = ViewWriter.bytesOf(requireNonNull(value, what));
        if (json.length > World.MAX_VIEW_BYTES) {
            throw new IllegalStateException(
                    "A " + what + " may be 1 MiB at most, and this is " + json.length + " bytes");
        }
        return json;
    }
}
