package dev.meanwhile.internal.gateway.routes;

import dev.meanwhile.internal.platform.problems.Problem;
import java.net.URI;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.cloud.gateway.filter.GatewayFilterChain;
import org.springframework.cloud.gateway.filter.GlobalFilter;
import org.springframework.cloud.gateway.filter.NettyRoutingFilter;
import org.springframework.cloud.gateway.route.Route;
import org.springframework.cloud.gateway.support.ServerWebExchangeUtils;
import org.springframework.core.Ordered;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/** Addresses a call to its service, and turns the service's silence into a 503. */
@Component
class ServiceCalls implements GlobalFilter, Ordered {
    private static final Logger log = LoggerFactory.getLogger(ServiceCalls.class);

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain chain) {
        Route route = exchange.getRequiredAttribute(ServerWebExchangeUtils.GATEWAY_ROUTE_ATTR);
        String service = route.getId();
        exchange.getAttributes().put(ServerWebExchangeUtils.GATEWAY_REQUEST_URL_ATTR, verbatim(exchange, route));
        return chain.filter(exchange)
                .onErrorMap(failure -> {
                    log.debug("{} did not answer", service, failure);
                    return Problem.unavailable("service_unavailable", service + " does not answer. Try again.");
                })
                .then(Mono.<Void>fromRunnable(() -> refuseErrorPage(exchange.getResponse())));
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
