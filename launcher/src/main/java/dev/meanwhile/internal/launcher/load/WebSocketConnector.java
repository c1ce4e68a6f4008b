package dev.meanwhile.internal.launcher.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.internal.launcher.Failure;
import io.netty.bootstrap.Bootstrap;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoop;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollSocketChannel;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.handler.codec.ByteToMessageDecoder;
import io.netty.handler.codec.http.HttpResponseStatus;
import io.netty.handler.codec.http.websocketx.WebSocket13FrameDecoder;
import io.netty.handler.codec.http.websocketx.WebSocket13FrameEncoder;
import io.netty.handler.ssl.SslContextBuilder;
import io.netty.util.ResourceLeakDetector;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.net.ssl.SSLException;

/** Opens WebSockets cheaply enough for thousands to share a core. */
final class WebSocketConnector {
    private static final int MAX_FRAME_BYTES = 4 << 20;
    private static final int SECONDS_TO_CONNECT = 30;

    private WebSocketConnector() {}

    static EventLoopGroup loops() {
        ResourceLeakDetector.setLevel(ResourceLeakDetector.Level.DISABLED);
        return new MultiThreadIoEventLoopGroup(
                Runtime.getRuntime().availableProcessors(),
                new DefaultThreadFactory("bots", true),
                Epoll.isAvailable() ? EpollIoHandler.newFactory() : NioIoHandler.newFactory());
    }

    /** Blocks until the handler has the socket. */
    static void dial(URI url, EventLoop loop, ChannelHandler frames) {
        boolean secure = url.getScheme().equals("wss");
        int port = url.getPort() > 0 ? url.getPort() : secure ? 443 : 80;
        var upgraded = new CompletableFuture<Integer>();
        new Bootstrap()
                .group(loop)
                .channel(Epoll.isAvailable() ? EpollSocketChannel.class : NioSocketChannel.class)
                .handler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) throws SSLException {
                        if (secure) {
                            channel.pipeline()
                                    .addLast(SslContextBuilder.forClient()
                                            .build()
                                            .newHandler(channel.alloc(), url.getHost(), port));
                        }
                        channel.pipeline().addLast(new Upgrade(url, frames, upgraded));
                        channel.closeFuture().addListener(closed -> upgraded.complete(0));
                    }
                })
                .connect(url.getHost(), port);
        int status = upgraded.completeOnTimeout(0, SECONDS_TO_CONNECT, TimeUnit.SECONDS)
                .join();
        if (status != HttpResponseStatus.SWITCHING_PROTOCOLS.code()) {
            String why = status == 0 ? " does not answer." : " refused a socket with " + status + ".";
            throw new Failure(Failure.UNREACHABLE, url.getAuthority() + why);
        }
    }

    /** Waits for the head of the answer, and leaves whatever follows it to the frame decoder. */
    private static final class Upgrade extends ByteToMessageDecoder {
        private final URI url;
        private final ChannelHandler frames;
        private final CompletableFuture<Integer> upgraded;

        Upgrade(URI url, ChannelHandler frames, CompletableFuture<Integer> upgraded) {
            this.url = url;
            this.frames = frames;
            this.upgraded = upgraded;
        }

        @Override
        public void channelActive(ChannelHandlerContext context) {
            String request = String.join(
                    "\r\n",
                    "GET " + url.getRawPath() + "?" + url.getRawQuery() + " HTTP/1.1",
                    "Host: " + url.getAuthority(),
                    "Connection: Upgrade",
                    "Upgrade: websocket",
                    "Sec-WebSocket-Version: 13",
                    "Sec-WebSocket-Key: " + Base64.getEncoder().encodeToString(new byte[16]),
                    "\r\n");
            context.writeAndFlush(Unpooled.copiedBuffer(request, UTF_8));
        }

        @Override
        protected void decode(ChannelHandlerContext context, ByteBuf in, List<Object> out) {
            String head = in.toString(StandardCharsets.ISO_8859_1);
            int end = head.indexOf("\r\n\r\n");
            if (end < 0) {
                return;
            }
            in.skipBytes(end + 4);
            int status = Integer.parseInt(head.split(" ", 3)[1]);
            if (status == HttpResponseStatus.SWITCHING_PROTOCOLS.code()) {
                context.pipeline()
                        .addLast(
                                new WebSocket13FrameEncoder(true),
                                new WebSocket13FrameDecoder(false, false, MAX_FRAME_BYTES),
                                frames)
                        .remove(this);
            }
            upgraded.complete(status);
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            context.close();
        }
    }
}
