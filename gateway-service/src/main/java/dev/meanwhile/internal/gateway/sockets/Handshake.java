package dev.meanwhile.internal.gateway.sockets;

import dev.meanwhile.internal.platform.web.RequestIds;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOption;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.FullHttpResponse;
import io.netty.handler.codec.http.HttpHeaders;
import io.netty.handler.codec.http.HttpObjectAggregator;
import io.netty.handler.codec.http.HttpRequest;
import io.netty.handler.codec.http.HttpRequestEncoder;
import io.netty.handler.codec.http.HttpResponseDecoder;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.timeout.IdleStateHandler;
import io.netty.handler.timeout.ReadTimeoutHandler;
import java.net.InetSocketAddress;
import java.nio.channels.ClosedChannelException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.TimeUnit;
import reactor.core.publisher.Mono;
import reactor.core.publisher.MonoSink;
import reactor.netty.NettyPipeline;

/** Repeats a client's handshake to a node. Both connections share one event loop, so nothing here takes a lock. */
final class Handshake extends SimpleChannelInboundHandler<FullHttpResponse> {
    /** Any answer but the upgrade. */
    record Refused(int status, HttpHeaders headers, byte[] body) {}

    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(2);
    private static final Duration ANSWER_TIMEOUT = Duration.ofSeconds(15);
    private static final int LARGEST_REFUSAL = 16 * 1024;

    private final List<ChannelHandler> codec = List.of(
            new HttpRequestEncoder(),
            new HttpResponseDecoder(),
            new HttpObjectAggregator(LARGEST_REFUSAL),
            new ReadTimeoutHandler(ANSWER_TIMEOUT.toSeconds(), TimeUnit.SECONDS));
    private final HttpRequest request;
    private final Channel client;
    private final Duration silence;
    private final MonoSink<Refused> outcome;

    private Handshake(HttpRequest request, Channel client, Duration silence, MonoSink<Refused> outcome) {
        this.request = request;
        this.client = client;
        this.silence = silence;
        this.outcome = outcome;
    }

    /** Gives the node's refusal. If the node accepts, it gives nothing and lasts until the client's connection closes. */
    static Mono<Refused> dial(InetSocketAddress node, HttpRequest request, Channel client, Duration silence) {
        return Mono.create(outcome -> new Bootstrap()
                .group(client.eventLoop())
                .channel(client.getClass())
                .option(ChannelOption.CONNECT_TIMEOUT_MILLIS, (int) CONNECT_TIMEOUT.toMillis())
                .handler(new Handshake(request, client, silence, outcome))
                .connect(node)
                .addListener(connected -> {
                    if (!connected.isSuccess()) {
                        outcome.error(connected.cause());
                    }
                }));
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
        codec.forEach(handler -> context.pipeline().addBefore(context.name(), null, handler));
        context.writeAndFlush(request);
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, FullHttpResponse answer) {
        if (answer.status().code() == HttpResponseStatus.SWITCHING_PROTOCOLS.code() && client.isActive()) {
            splice(context.channel(), answer.headers());
            return;
        }
        context.pipeline().remove(this);
        context.channel().close();
        outcome.success(new Refused(answer.status().code(), answer.headers(), ByteBufUtil.getBytes(answer.content())));
    }

    private void splice(Channel node, HttpHeaders headers) {
        var toNode = new Relay();
        var toClient = new Relay();
        // Below the HTTP codec, which from now on sees no byte, and above TLS.
        client.pipeline().addBefore(NettyPipeline.HttpCodec, null, toNode);
        node.pipeline().addLast(new IdleStateHandler(0, 0, silence.toMillis(), TimeUnit.MILLISECONDS), toClient);
        Relay.join(toNode, toClient);

        var head = new StringBuilder("HTTP/1.1 101 Switching Protocols\r\n");
        headers.set(RequestIds.HEADER, request.headers().get(RequestIds.HEADER))
                .forEach(header -> head.append(header.getKey() + ": " + header.getValue() + "\r\n"));
        toNode.sendBack(Unpooled.copiedBuffer(head.append("\r\n"), StandardCharsets.ISO_8859_1));

        // The decoder goes last, because it then hands on the frames that arrived with the answer.
        node.pipeline().remove(this);
        codec.stream()
                .sorted(Comparator.comparing(handler -> handler instanceof HttpResponseDecoder))
                .forEach(node.pipeline()::remove);
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        outcome.error(new ClosedChannelException());
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        context.close();
    }
}
