package dev.meanwhile.internal.gateway.routes;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.gateway.GatewaySettings;
import dev.meanwhile.internal.gateway.edge.CallerQuota;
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
class ConcurrencyLimiter implements GlobalFilter, Ordered {
    private final Map<String, AtomicInteger> inFlight = new HashMap<>();
    private final Map<Object, Integer> openByCaller = new ConcurrentHashMap<>();
    private final int limit;
    private final Counter overQuota;

    ConcurrencyLimiter(GatewaySettings settings, MeterRegistry metrics) {
        limit = settings.callsInFlight();
        overQuota = metrics.counter("meanwhile.gateway.rate.limited", "limit", "open-calls");
        for (Service service : Service.values()) {
            var count = new AtomicInteger();
            inFlight.put(service.id(), count);
            metrics.gauge("meanwhile.gateway.calls.in.flight", Tags.of("routeId", service.id()), count);
        }
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain chain) {
        CallerQuota quota = CallerQuota.of(exchange);
        if (quota.isUnlimited()) {
            return forward(exchange, chain);
        }
        int open = openByCaller.merge(quota.caller(), 1, Integer::sum);
        return Mono.defer(() -> open > quota.openCalls() ? refuse(quota) : forward(exchange, chain))
                .doFinally(signal -> {
                    openByCaller.merge(quota.caller(), -1, Integer::sum);
                    openByCaller.remove(quota.caller(), 0);
                });
    }

    private Mono<Void> refuse(CallerQuota quota) {
        overQuota.increment();
        return Mono.error(Problem.rateLimited(
                "One " + quota.who() + " may have " + quota.openCalls() + " calls open at once.",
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
