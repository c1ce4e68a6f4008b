package dev.meanwhile.internal.account.saves;

import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Whose saves a call is about: the caller's own on a player's route, and those of the player in the path on an
 * operator's. A controller gets it by declaring a parameter of this type or of {@link Slot}, and so serves both.
 *
 * @param deviceId null for an operator
 */
public record Requester(UUID playerId, @Nullable UUID deviceId) {
    public static final String OWN_SAVES = "/v1/saves";
    public static final String PLAYERS_SAVES = "/admin/v1/players/{id}/saves";

    public boolean isOperator() {
        return deviceId == null;
    }

    /** Apart for each side, so that a player cannot use up a key that support would send. */
    public @Nullable IdempotencyKey key(@Nullable String header, @Nullable Object... request) {
        return IdempotencyKey.ifSent((isOperator() ? "support:" : "") + playerId, header, request);
    }

    public Slot slot(String name) {
        return new Slot(playerId, name);
    }
}
