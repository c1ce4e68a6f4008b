package dev.meanwhile.internal.gateway.door;

import io.netty.channel.Channel;
import io.netty.util.AttributeKey;
import java.util.Objects;
import org.springframework.http.server.reactive.ServerHttpRequestDecorator;
import org.springframework.web.server.ServerWebExchange;
import reactor.netty.Connection;

/**
 * Whose call a request is, and how many they may have open at once.
 *
 * @param caller a player's id or an address
 * @param who "player" or "address"
 */
public record Share(Object caller, String who, int openCalls) {
    private static final AttributeKey<Share> LATEST = AttributeKey.valueOf(Share.class.getName());

    /** For requests that were refused before anyone asked whose they are. */
    private static final Share UNKNOWN = unlimited("unknown");

    static Share unlimited(Object address) {
        return new Share(address, "address", Integer.MAX_VALUE);
    }

    public static Share of(ServerWebExchange exchange) {
        return exchange.getRequiredAttribute(Share.class.getName());
    }

    /** That of the connection's latest call. */
    public static Share of(Channel connection) {
        return Objects.requireNonNullElse(connection.attr(LATEST).get(), UNKNOWN);
    }

    public boolean isUnlimited() {
        return openCalls == Integer.MAX_VALUE;
    }

    /** Half of the open calls, so that the caller's quick ones still have room. */
    public int slowTransfers() {
        return Math.max(1, openCalls / 2);
    }

    void attachTo(ServerWebExchange exchange) {
        exchange.getAttributes().put(Share.class.getName(), this);
        Connection connection = ServerHttpRequestDecorator.getNativeRequest(exchange.getRequest());
        connection.channel().attr(LATEST).set(this);
    }
}
