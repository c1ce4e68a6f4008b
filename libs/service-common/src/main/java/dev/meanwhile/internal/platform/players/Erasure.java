package dev.meanwhile.internal.platform.players;

import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.outbox.Message;
import java.util.UUID;

/** Tells one service to delete all that it keeps about a player. */
public record Erasure(Service to, UUID playerId) implements Message {

    static final String PATH = "/internal/players/erase";

    @Override
    public String path() {
        return PATH;
    }

    /** A message that arrived after it would store something again. */
    @Override
    public boolean barrier() {
        return true;
    }
}
