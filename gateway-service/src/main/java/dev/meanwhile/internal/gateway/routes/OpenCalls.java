package dev.meanwhile.internal.gateway.routes;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.gateway.GatewaySettings;
import dev.meanwhile.internal.gateway.door.Share;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.problems.Problem;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Tags;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.cloud.gateway.filter.GatewayFilterChain;
import org.springframework.cloud.gateway.filter.GlobalFilter;
import org.springframework.cloud.gateway.filter.NettyWriteResponseFilter;
import org.springframework.cloud.gateway.route.Route;
import org.springframework.cloud.gateway.support.ServerWebExchangeUtils;
import org.springframework.core.Ordered;
import org.springframework.stereotype.Component;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/** Bounds the calls that are open to each service and those of each caller. */
@Component
class OpenCalls implements GlobalFilter, Ordered {
    private final Map<String, AtomicInteger> inFlight = new HashMap<>();
    private final Map<Object, Integer> openByCaller = new ConcurrentHashMap<>();
    private final int limit;
    private final Counter overShare;

    OpenCalls(GatewaySettings settings, MeterRegistry metrics) {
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
        if (share.isUnlimited()) {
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
        AtomicInteger count = requireNonNull(inFlight.get(service));
        if (count.incrementAndGet() > limit) {
            count.decrementAndGet();
            throw Problem.unavailable("overloaded", limit + " calls are waiting for " + service + ". Try again.");
        }
        return chain.filter(exchange).doFinally(signal -> count.decrementAndGet());
    }

    /** Around the writing of the answer, since a download holds a service's thread until its last byte. */
    @Override
    public int getOrder() {
        return NettyWriteResponseFilter.WRITE_RESPONSE_FILTER_ORDER - 1;
    }
}
