package dev.meanwhile.internal.gateway.routes;

import dev.meanwhile.internal.gateway.edge.RequestContext;
import dev.meanwhile.internal.platform.calls.FailedCalls;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.web.RequestIds;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.cloud.gateway.filter.GatewayFilterChain;
import org.springframework.cloud.gateway.filter.GlobalFilter;
import org.springframework.cloud.gateway.filter.NettyRoutingFilter;
import org.springframework.cloud.gateway.route.Route;
import org.springframework.cloud.gateway.support.ServerWebExchangeUtils;
import org.springframework.core.Ordered;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.server.reactive.ServerHttpRequestDecorator;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;
import reactor.netty.Connection;

/** Addresses a call to its service, and turns the service's silence into a 503. */
@Component
class ServiceCalls implements GlobalFilter, Ordered {
    private final Map<String, FailedCalls> failuresByService = new ConcurrentHashMap<>();

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain chain) {
        Route route = exchange.getRequiredAttribute(ServerWebExchangeUtils.GATEWAY_ROUTE_ATTR);
        URI url = verbatim(exchange, route);
        exchange.getAttributes().put(ServerWebExchangeUtils.GATEWAY_REQUEST_URL_ATTR, url);
        return chain.filter(exchange)
                .onErrorMap(failure -> unavailable(exchange, route.getId(), url, failure))
                .then(Mono.<Void>fromRunnable(() -> refuseErrorPage(exchange.getResponse())));
    }

    private Problem unavailable(ServerWebExchange exchange, String service, URI url, Throwable failure) {
        FailedCalls failures = failuresByService.computeIfAbsent(service, id -> new FailedCalls(id, System::nanoTime));
        Connection client = ServerHttpRequestDecorator.getNativeRequest(exchange.getRequest());
        if (!client.channel().isActive()) {
            // An upload that its client broke off is no fault of the service.
            return failures.problem("does not answer", failure);
        }
        try (var ignored = RequestIds.enter(RequestContext.of(exchange).requestId())) {
            return failures.report(url, "does not answer", failure);
        }
    }

    /** Spring would encode a query twice if it held both an escape and a bare "=". */
    private static URI verbatim(ServerWebExchange exchange, Route route) {
        URI asked = exchange.getRequest().getURI();
        String query = asked.getRawQuery() == null ? "" : "?" + asked.getRawQuery();
        return URI.create(
                route.getUri().getScheme() + "://" + route.getUri().getRawAuthority() + asked.getRawPath() + query);
    }

    /** What a service's web server cannot parse, it refuses with a page of its own. */
    private static void refuseErrorPage(ServerHttpResponse response) {
        if (HttpStatus.BAD_REQUEST.equals(response.getStatusCode())
                && MediaType.TEXT_HTML.isCompatibleWith(response.getHeaders().getContentType())) {
            throw Problem.malformed(
                    "malformed_request", "The URL holds a character that must be escaped, or a header is invalid.");
        }
    }

    @Override
    public int getOrder() {
        return NettyRoutingFilter.ORDER - 1;
    }
}
