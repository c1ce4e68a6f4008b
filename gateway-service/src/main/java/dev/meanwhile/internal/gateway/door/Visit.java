package dev.meanwhile.internal.gateway.door;

import java.net.InetAddress;
import org.springframework.web.server.ServerWebExchange;

/**
 * What the gateway has established about one request.
 *
 * @param address the client's, behind any trusted proxies
 * @param origin the scheme and host at which the client reached the platform
 */
public record Visit(String requestId, InetAddress address, String origin) {

    public static Visit of(ServerWebExchange exchange) {
        return exchange.getRequiredAttribute(Visit.class.getName());
    }

    void attachTo(ServerWebExchange exchange) {
        exchange.getAttributes().put(Visit.class.getName(), this);
    }
}
