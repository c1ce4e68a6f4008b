package dev.meanwhile.internal.tracing;

import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.web.RequestIds;
import io.opentelemetry.api.trace.Span;
import org.springframework.cloud.gateway.filter.GatewayFilterChain;
import org.springframework.cloud.gateway.filter.GlobalFilter;
import org.springframework.cloud.gateway.route.Route;
import org.springframework.cloud.gateway.support.ServerWebExchangeUtils;
import org.springframework.core.Ordered;
import org.springframework.http.HttpStatusCode;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;

/** Begins a trace for each routed call. A client's own {@code traceparent} is replaced, or it could force sampling. */
final class GatewaySpans implements GlobalFilter, Ordered {

    private final Spans spans;

    GatewaySpans(Spans spans) {
        this.spans = spans;
    }

    @Override
    public Mono<Void> filter(ServerWebExchange exchange, GatewayFilterChain chain) {
        String method = exchange.getRequest().getMethod().name();
        Route route = exchange.getRequiredAttribute(ServerWebExchangeUtils.GATEWAY_ROUTE_ATTR);
        ServerHttpResponse response = exchange.getResponse();
        String requestId = response.getHeaders().getFirst(RequestIds.HEADER);
        Span span = spans.begin(method, null).updateName(method + " " + route.getId());
        return chain.filter(exchange.mutate()
                        .request(request -> request.header(RequestIds.TRACE_PARENT, Spans.header(span)))
                        .build())
                .doOnError(failure ->
                        Spans.end(span, failure instanceof Problem problem ? problem.status() : 500, requestId))
                .doOnSuccess(done -> Spans.end(span, status(response), requestId))
                .doOnCancel(() -> Spans.end(span, status(response), requestId));
    }

    private static int status(ServerHttpResponse response) {
        HttpStatusCode status = response.getStatusCode();
        return status == null ? 0 : status.value();
    }

    @Override
    public int getOrder() {
        return Ordered.HIGHEST_PRECEDENCE;
    }
}
