package dev.meanwhile.internal.host.store;

import dev.meanwhile.engine.internal.world.World;
import java.util.List;

/** What others need to know about a world without loading it. */
public record Listing(List<String> playerIds, boolean open, boolean finished) {
    public static Listing of(World world) {
        return new Listing(
                world.seats().stream().map(seat -> seat.player().id()).toList(), hasRoom(world), world.finished());
    }

    public static boolean hasRoom(World world) {
        return world.seats().size() < world.type().seats() && world.open();
    }
}
