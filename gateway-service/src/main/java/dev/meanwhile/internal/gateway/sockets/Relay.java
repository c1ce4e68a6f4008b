package dev.meanwhile.internal.gateway.sockets;

import static java.util.Objects.requireNonNull;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.DuplexChannel;
import io.netty.handler.timeout.IdleStateEvent;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Hands one connection's bytes to another without reading them, so frames of any size, pings and close codes arrive as
 * they were sent. It stops reading while the other side does not keep up, which bounds what it holds.
 */
final class Relay extends ChannelInboundHandlerAdapter {
    /** How long one side has to take the last bytes after the other has gone. */
    private static final Duration LINGER = Duration.ofSeconds(5);

    private @Nullable ChannelHandlerContext own;
    private @Nullable ChannelHandlerContext peer;

    /** Both must be in their pipelines. */
    static void join(Relay one, Relay other) {
        one.start(requireNonNull(other.own));
        other.start(requireNonNull(one.own));
    }

    private void start(ChannelHandlerContext other) {
        peer = other;
        // A write that fails must not close a connection whose close frame is still to be read.
        requireNonNull(own).channel().config().setAutoClose(false).setAutoRead(true);
    }

    void sendBack(ByteBuf bytes) {
        requireNonNull(own).writeAndFlush(bytes);
    }

    @Override
    public void handlerAdded(ChannelHandlerContext context) {
        own = context;
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object bytes) {
        Channel other = peer().channel();
        peer().write(bytes);
        if (other.isActive() && !other.isWritable()) {
            context.channel().config().setAutoRead(false);
        }
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
        peer().flush();
    }

    @Override
    public void channelWritabilityChanged(ChannelHandlerContext context) {
        if (context.channel().isWritable()) {
            peer().channel().config().setAutoRead(true);
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        // Closing outright with bytes unread would reset the connection, and could lose the close frame on its way.
        var other = (DuplexChannel) peer().channel();
        if (other.isActive()) {
            other.config().setAutoRead(true);
            peer().writeAndFlush(Unpooled.EMPTY_BUFFER).addListener(sent -> other.shutdownOutput());
            context.executor().schedule(() -> peer().close(), LINGER.toMillis(), TimeUnit.MILLISECONDS);
        }
        context.fireChannelInactive();
    }

    @Override
    public void userEventTriggered(ChannelHandlerContext context, Object event) {
        if (event instanceof IdleStateEvent) {
            peer().close();
            context.close();
        }
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        context.close();
    }

    private ChannelHandlerContext peer() {
        return requireNonNull(peer);
    }
}
