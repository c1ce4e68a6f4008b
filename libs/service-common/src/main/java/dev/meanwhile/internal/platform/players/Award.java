package dev.meanwhile.internal.platform.players;

import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.outbox.Message;
import java.util.Map;
import java.util.UUID;

/** Positive amounts for a player's ledger, credited once per player and key. */
public record Award(UUID playerId, String key, Map<String, Long> amounts, String reason) implements Message {
    /** The counter of awards that found no player. */
    public static final String DROPPED = "meanwhile.awards.dropped";

    @Override
    public Service to() {
        return Service.ACCOUNT;
    }

    @Override
    public String path() {
        return "/internal/ledger/awards";
    }
}
