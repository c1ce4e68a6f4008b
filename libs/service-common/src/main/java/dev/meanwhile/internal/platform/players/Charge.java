package dev.meanwhile.internal.platform.players;

import java.util.Map;
import java.util.UUID;

/**
 * Takes positive amounts from a player's ledger, once per key. It is posted at once, not through the outbox, and is
 * answered with a 2xx, 409 {@code insufficient_funds}, or 409 {@code charge_cancelled} if its refund came first.
 */
public record Charge(UUID playerId, String key, Map<String, Long> price, String reason) {

    public static final String PATH = "/internal/ledger/charges";
}
