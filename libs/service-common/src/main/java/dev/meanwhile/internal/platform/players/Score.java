package dev.meanwhile.internal.platform.players;

import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.outbox.Message;
import java.time.Instant;
import java.util.UUID;

/** A score from a game's rules, counted once per id, in the period that holds {@code at}. */
public record Score(UUID id, UUID playerId, String board, long value, Instant at) implements Message {

    @Override
    public Service to() {
        return Service.ACCOUNT;
    }

    @Override
    public String path() {
        return "/internal/scores";
    }
}
