package dev.meanwhile.internal.gateway.edge;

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
public record CallerQuota(Object caller, String who, int openCalls) {
    private static final AttributeKey<CallerQuota> LATEST = AttributeKey.valueOf(CallerQuota.class.getName());

    /** For requests that were refused before anyone asked whose they are. */
    private static final CallerQuota UNKNOWN = unlimited("unknown");

    static CallerQuota unlimited(Object address) {
        return new CallerQuota(address, "address", Integer.MAX_VALUE);
    }

    public static CallerQuota of(ServerWebExchange exchange) {
        return exchange.getRequiredAttribute(CallerQuota.class.getName());
    }

    /** That of the connection's latest call. */
    public static CallerQuota of(Channel connection) {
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
        exchange.getAttributes().put(CallerQuota.class.getName(), this);
        Connection connection = ServerHttpRequestDecorator.getNativeRequest(exchange.getRequest());
        connection.channel().attr(LATEST).set(this);
    }
}
