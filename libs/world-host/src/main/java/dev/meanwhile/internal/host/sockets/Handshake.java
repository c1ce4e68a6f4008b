package dev.meanwhile.internal.host.sockets;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.host.runtime.EventLoops;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.tokens.Ticket;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFutureListener;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.EventLoop;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.handler.codec.http.DefaultFullHttpRequest;
import io.netty.handler.codec.http.DefaultFullHttpResponse;
import io.netty.handler.codec.http.FullHttpRequest;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.HttpUtil;
import io.netty.handler.codec.http.HttpVersion;
import io.netty.handler.codec.http.QueryStringDecoder;
import io.netty.handler.codec.http.websocketx.WebSocketDecoderConfig;
import io.netty.handler.codec.http.websocketx.WebSocketFrameAggregator;
import io.netty.handler.codec.http.websocketx.WebSocketHandshakeException;
import io.netty.handler.codec.http.websocketx.WebSocketServerHandshaker13;
import java.util.List;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Redeems the ticket, moves the channel to its room's event loop, and upgrades it. */
final class Handshake extends SimpleChannelInboundHandler<FullHttpRequest> {
    private static final int SECONDS_TO_ASK = 10;

    private final Tickets tickets;
    private final Connections connections;
    private final EventLoops loops;
    private final int messageBytes;
    private @Nullable Future<?> impatience;
    private boolean asked;

    Handshake(Tickets tickets, Connections connections, EventLoops loops) {
        super(false);
        this.tickets = tickets;
        this.connections = connections;
        this.loops = loops;
        messageBytes = (int) connections.settings.messageSize().toBytes();
    }

    @Override
    public void channelActive(ChannelHandlerContext context) {
        impatience = context.executor().schedule(() -> context.channel().close(), SECONDS_TO_ASK, TimeUnit.SECONDS);
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, FullHttpRequest request) {
        Channel channel = context.channel();
        var head = new DefaultFullHttpRequest(
                request.protocolVersion(), request.method(), request.uri(), Unpooled.EMPTY_BUFFER);
        head.headers().set(request.headers());
        request.release();
        if (asked) {
            channel.close();
            return;
        }
        asked = true;
        try {
            Tickets.Pass pass = redeem(head);
            EventLoop loop = pass.handler().loop() instanceof EventLoop own ? own : loops.forSocket();
            channel.deregister()
                    .addListener(left -> loop.register(channel).addListener(moved -> upgrade(channel, head, pass)));
        } catch (Problem problem) {
            refuse(channel, problem);
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        context.close();
    }

    private Tickets.Pass redeem(FullHttpRequest request) {
        List<String> given;
        try {
            var uri = new QueryStringDecoder(request.uri());
            if (!uri.path().equals(Ticket.PATH)) {
                throw Problem.notFound("not_found", "This port serves only " + Ticket.PATH + ".");
            }
            given = uri.parameters().get(Ticket.PARAMETER);
        } catch (IllegalArgumentException badEscape) {
            throw Ticket.refused();
        }
        Tickets.Pass pass = tickets.redeem(given == null ? null : given.get(0));
        connections.checkWelcome(pass.ticket());
        return pass;
    }

    private void upgrade(Channel channel, FullHttpRequest request, Tickets.Pass pass) {
        WebSocketDecoderConfig decoding = WebSocketDecoderConfig.newBuilder()
                .maxFramePayloadLength(messageBytes)
                .closeOnProtocolViolation(false)
                .build();
        try {
            new WebSocketServerHandshaker13(Ticket.PATH, null, decoding)
                    .handshake(channel, request)
                    .addListener(sent -> {
                        if (sent.isSuccess()) {
                            requireNonNull(impatience).cancel(false);
                            channel.pipeline()
                                    .remove(this)
                                    .addLast(
                                            new WebSocketFrameAggregator(messageBytes),
                                            connections.accept(channel, pass));
                        }
                    });
        } catch (WebSocketHandshakeException e) {
            refuse(channel, Problem.malformed("not_a_websocket", "Open this address as a WebSocket."));
        }
    }

    private static void refuse(Channel channel, Problem problem) {
        var response = new DefaultFullHttpResponse(
                HttpVersion.HTTP_1_1,
                HttpResponseStatus.valueOf(problem.status()),
                Unpooled.wrappedBuffer(Json.STRICT.writeValueAsBytes(problem.body())));
        problem.headers().forEach(response.headers()::set);
        HttpUtil.setContentLength(response, response.content().readableBytes());
        HttpUtil.setKeepAlive(response, false);
        channel.writeAndFlush(response).addListener(ChannelFutureListener.CLOSE);
    }
}
