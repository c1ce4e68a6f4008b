package dev.meanwhile.internal.gateway.edge;

import java.net.InetAddress;
import org.springframework.web.server.ServerWebExchange;

/**
 * What the gateway has established about one request.
 *
 * @param address the client's, behind any trusted proxies
 * @param origin the scheme and host at which the client reached the platform
 */
public record RequestContext(String requestId, InetAddress address, String origin) {

    public static RequestContext of(ServerWebExchange exchange) {
        return exchange.getRequiredAttribute(RequestContext.class.getName());
    }

    void attachTo(ServerWebExchange exchange) {
        exchange.getAttributes().put(RequestContext.class.getName(), this);
    }
}
