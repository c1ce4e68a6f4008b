package dev.meanwhile.internal.host.store;

import dev.meanwhile.engine.internal.world.World;
import java.util.List;

/**
 * What others need to know about a world without loading it.
 *
 * @param matchable whether a stranger would find anyone to play with
 */
public record Listing(
        List<String> playerIds, List<String> invitedIds, boolean open, boolean matchable, boolean finished) {

    public static Listing of(World world) {
        List<String> playerIds =
                world.seats().stream().map(seat -> seat.player().id()).toList();
        return new Listing(playerIds, List.of(), hasRoom(world), true, world.finished());
    }

    public static Listing ended(List<String> playerIds) {
        return new Listing(playerIds, List.of(), false, false, true);
    }

    public Listing withInvited(List<String> ids) {
        return new Listing(playerIds, ids, open, matchable, finished);
    }

    public Listing unmatchable() {
        return new Listing(playerIds, invitedIds, open, false, finished);
    }

    public static boolean hasRoom(World world) {
        return world.seats().size() < world.type().seats() && world.open();
    }
}
