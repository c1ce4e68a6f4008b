package dev.meanwhile.internal.gateway.routes;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.gateway.GatewaySettings;
import dev.meanwhile.internal.gateway.door.Share;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.problems.Problem;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import java.net.URI;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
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

/** Bounds the calls that wait for each service and those of each caller, and turns a service's silence into a 503. */
@Component
class ServiceCalls implements GlobalFilter, Ordered {
    private static final Logger log = LoggerFactory.getLogger(ServiceCalls.class);

    private final Map<String, AtomicInteger> inFlight = new HashMap<>();
    private final Map<Object, Integer> openByCaller = new ConcurrentHashMap<>();
    private final int limit;
    private final Counter overShare;

    ServiceCalls(GatewaySettings settings, MeterRegistry metrics) {
        limit = settings.callsInFlight();
        overShare = metrics.counter("meanwhile.gateway.rate.limited", "limit", "open-calls");
        for (Service service : Service.values()) {
            var count = new AtomicInteger();
            inFlight.put(service.id(), count);
            metrics.gauge("meanwhile.gateway.calls.in.flight", Tags.of("routeId", service.id()), count);
        }
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain chain) {
        Share share = Share.of(exchange);
        if (share == null) {
            return forward(exchange, chain);
        }
        int open = openByCaller.merge(share.caller(), 1, Integer::sum);
        return Mono.defer(() -> open > share.openCalls() ? refuse(share) : forward(exchange, chain))
                .doFinally(signal -> {
                    openByCaller.merge(share.caller(), -1, Integer::sum);
                    openByCaller.remove(share.caller(), 0);
                });
    }

    private Mono<Void> refuse(Share share) {
        overShare.increment();
        return Mono.error(Problem.rateLimited(
                "One " + share.who() + " may have " + share.openCalls() + " calls open at once.",
                Duration.ofSeconds(1)));
    }

    private Mono<Void> forward(ServerWebExchange exchange, GatewayFilterChain chain) {
        Route route = exchange.getRequiredAttribute(ServerWebExchangeUtils.GATEWAY_ROUTE_ATTR);
        String service = route.getId();
        exchange.getAttributes().put(ServerWebExchangeUtils.GATEWAY_REQUEST_URL_ATTR, verbatim(exchange, route));
        AtomicInteger count = requireNonNull(inFlight.get(service));
        if (count.incrementAndGet() > limit) {
            count.decrementAndGet();
            throw Problem.unavailable("overloaded", limit + " calls are waiting for " + service + ". Try again.");
        }
        return chain.filter(exchange)
                .onErrorMap(failure -> {
                    log.debug("{} did not answer", service, failure);
                    return Problem.unavailable("service_unavailable", service + " does not answer. Try again.");
                })
                .then(Mono.<Void>fromRunnable(() -> refuseErrorPage(exchange.getResponse())))
                .doFinally(signal -> count.decrementAndGet());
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
