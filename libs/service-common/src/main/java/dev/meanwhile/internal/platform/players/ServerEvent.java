package dev.meanwhile.internal.platform.players;

import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.outbox.Message;
import java.time.Instant;
import java.util.UUID;

/** Something that experiments can measure, counted once per player and id. Its name starts with {@code server.}. */
public record ServerEvent(UUID playerId, String id, String name, double value, Instant at) implements Message {

    @Override
    public Service to() {
        return Service.ASSET;
    }

    @Override
    public String path() {
        return "/internal/events";
    }
}
