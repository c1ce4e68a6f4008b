package dev.meanwhile.sdk;

import dev.meanwhile.engine.LocalServer;
import dev.meanwhile.engine.Player;
import dev.meanwhile.sdk.internal.rooms.BridgeLine;

/**
 * Plays a room in this process through the same {@link Room} as one on a server. It is the only class here that needs
 * {@code meanwhile-engine}.
 */
public final class LocalRooms {
    private LocalRooms() {}

    /**
     * Frames come on the thread that sends a command or calls {@link LocalServer#advanceTo}. In a room that ticks, so
     * does the first. The player's seat stays in the saved game even after {@link Room#leave}.
     */
    public static Room join(LocalServer server, Player player, Room.Listener listener) {
        return Room.start("local", new BridgeLine(frames -> server.connect(player, frames)), listener);
    }
}
