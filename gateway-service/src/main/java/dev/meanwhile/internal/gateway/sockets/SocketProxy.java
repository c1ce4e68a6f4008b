package dev.meanwhile.internal.gateway.sockets;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.internal.gateway.GatewaySettings;
import dev.meanwhile.internal.gateway.edge.RequestContext;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.tokens.Signer;
import dev.meanwhile.internal.platform.tokens.Ticket;
import dev.meanwhile.internal.platform.web.RequestIds;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.channel.Channel;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.HttpMethod;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.QueryStringEncoder;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.http.HttpHeaders;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.http.server.reactive.ServerHttpRequestDecorator;
import org.springframework.http.server.reactive.ServerHttpResponse;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ServerWebExchange;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;
import reactor.netty.Connection;

/** Lets the node that a ticket names decide on the handshake, and from then on only carries bytes. */
@RestController
class SocketProxy {
    /** Extensions are left out: compression costs more than it saves on frames this small. */
    private static final List<String> HANDSHAKE_HEADERS =
            List.of("Sec-WebSocket-Key", "Sec-WebSocket-Version", "Sec-WebSocket-Protocol");

    private final AtomicInteger open = new AtomicInteger();
    private final Signer signer;
    private final GatewaySettings settings;

    SocketProxy(Signer signer, GatewaySettings settings, MeterRegistry metrics) {
        this.signer = signer;
        this.settings = settings;
        metrics.gauge("meanwhile.gateway.sockets", open);
    }

    @GetMapping(Ticket.PATH)
    Mono<Void> connect(ServerWebExchange exchange) {
        ServerHttpRequest request = exchange.getRequest();
        String ticket = request.getQueryParams().getFirst(Ticket.PARAMETER);
        URI node = URI.create(Ticket.check(signer, ticket).node());
        if (!"websocket".equalsIgnoreCase(request.getHeaders().getUpgrade())) {
            throw Problem.malformed("not_a_socket", "Open this address as a WebSocket.");
        }
        HttpRequest handshake = handshake(exchange, node, requireNonNull(ticket));
        Channel client =
                ServerHttpRequestDecorator.<Connection>getNativeRequest(request).channel();
        if (open.incrementAndGet() > settings.sockets()) {
            open.decrementAndGet();
            throw Problem.unavailable("overloaded", "The gateway holds " + settings.sockets() + " sockets, its limit.");
        }
        return Mono.fromCallable(() -> new InetSocketAddress(node.getHost(), node.getPort()))
                // Looking a name up blocks.
                .subscribeOn(Schedulers.boundedElastic())
                .flatMap(address -> Handshake.dial(address, handshake, client, settings.socketSilence()))
                .onErrorMap(failure ->
                        Problem.unavailable("service_unavailable", "The room's node does not answer. Join again."))
                .flatMap(refusal -> passOn(refusal, exchange.getResponse()))
                .doFinally(signal -> open.decrementAndGet());
    }

    private static HttpRequest handshake(ServerWebExchange exchange, URI node, String ticket) {
        var target = new QueryStringEncoder(Ticket.PATH);
        target.addParam(Ticket.PARAMETER, ticket);
        HttpRequest handshake = new DefaultFullHttpRequest(HttpVersion.HTTP_1_1, HttpMethod.GET, target.toString());
        handshake
                .headers()
                .set(HttpHeaders.HOST, node.getRawAuthority())
                .set(HttpHeaders.CONNECTION, "Upgrade")
                .set(HttpHeaders.UPGRADE, "websocket")
                .set(RequestIds.HEADER, RequestContext.of(exchange).requestId());
        for (String name : HANDSHAKE_HEADERS) {
            handshake.headers().add(name, exchange.getRequest().getHeaders().getOrEmpty(name));
        }
        return handshake;
    }

    private static Mono<Void> passOn(Handshake.Refused refusal, ServerHttpResponse response) {
        response.setRawStatusCode(refusal.status());
        refusal.headers().forEach(header -> response.getHeaders().add(header.getKey(), header.getValue()));
        response.getHeaders().remove(HttpHeaders.CONNECTION);
        return response.writeWith(Mono.just(response.bufferFactory().wrap(refusal.body())));
    }
}
