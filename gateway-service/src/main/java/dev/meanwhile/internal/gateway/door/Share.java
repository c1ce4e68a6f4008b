package dev.meanwhile.internal.gateway.door;

import org.jspecify.annotations.Nullable;
import org.springframework.web.server.ServerWebExchange;

/**
 * Whose call a request is, and how many they may have open at once.
 *
 * @param caller a player's id or an address
 * @param who "player" or "address"
 */
public record Share(Object caller, String who, int openCalls) {

    /** Null if no rate limit applies to the request. */
    public static @Nullable Share of(ServerWebExchange exchange) {
        return exchange.getAttribute(Share.class.getName());
    }

    void attachTo(ServerWebExchange exchange) {
        exchange.getAttributes().put(Share.class.getName(), this);
    }
}
