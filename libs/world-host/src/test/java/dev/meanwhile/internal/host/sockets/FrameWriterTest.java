package dev.meanwhile.internal.host.sockets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.meanwhile.internal.host.runtime.EventLoops;
import io.netty.channel.Channel;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.unix.UnixChannel;
import io.netty.handler.codec.http.websocketx.WebSocket13FrameEncoder;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FrameWriterTest {
    private final Random random = new Random(7);

    @Test
    void framesOfEverySizeArriveWholeAndInOrderThoughTheKernelTakesOnlyParts() throws IOException {
        var accepted = new CompletableFuture<Channel>();
        try (var loops = new EventLoops();
                var client = new Socket()) {
            client.setReceiveBufferSize(4096);
            client.connect(listen(loops, accepted));
            Channel channel = accepted.join();
            var writer = new FrameWriter(channel);
            var in = new DataInputStream(client.getInputStream());

            // Each burst starts on an empty queue, and the client reads only after it.
            for (int first : List.of(1, 125, 126, 30_000, 65_535, 65_536)) {
                List<byte[]> burst =
                        Stream.of(first, 10, 60_000, 10).map(this::bytes).toList();
                channel.eventLoop()
                        .submit(() -> burst.forEach(writer::sendText))
                        .syncUninterruptibly();
                for (byte[] text : burst) {
                    assertThat(readText(in)).isEqualTo(text);
                }
            }
        }
    }

    @Test
    void aSendThatFailsIsReportedToItsOwnChannelAndNotThrownAtTheRoom() throws Exception {
        var accepted = new CompletableFuture<Channel>();
        var reported = new CompletableFuture<Throwable>();
        try (var loops = new EventLoops();
                var client = new Socket()) {
            client.connect(listen(loops, accepted));
            Channel channel = accepted.join();
            channel.pipeline().addLast(new ChannelInboundHandlerAdapter() {
                @Override
                public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
                    reported.complete(cause);
                }
            });
            assumeTrue(channel instanceof UnixChannel, "Only a native socket is written to directly");

            // In one task, so that the loop cannot notice the broken socket first.
            channel.eventLoop()
                    .submit(() -> {
                        ((io.netty.channel.unix.Socket) ((UnixChannel) channel).fd()).shutdown(false, true);
                        new FrameWriter(channel).sendText(bytes(10));
                        return null;
                    })
                    .get();

            assertThat(reported.getNow(null)).isInstanceOf(IOException.class);
        }
    }

    private byte[] bytes(int count) {
        byte[] bytes = new byte[count];
        random.nextBytes(bytes);
        return bytes;
    }

    private static InetSocketAddress listen(EventLoops loops, CompletableFuture<Channel> accepted) {
        return (InetSocketAddress) loops.server()
                .childOption(ChannelOption.SO_SNDBUF, 4096)
                .childHandler(new ChannelInitializer<>() {
                    @Override
                    protected void initChannel(Channel channel) {
                        channel.pipeline().addLast(new WebSocket13FrameEncoder(false));
                        accepted.complete(channel);
                    }
                })
                .bind(InetAddress.getLoopbackAddress(), 0)
                .syncUninterruptibly()
                .channel()
                .localAddress();
    }

    private static byte[] readText(DataInputStream in) throws IOException {
        assertThat(in.readUnsignedByte()).isEqualTo(0x81);
        int mark = in.readUnsignedByte();
        return in.readNBytes(
                switch (mark) {
                    case 126 -> in.readUnsignedShort();
                    case 127 -> (int) in.readLong();
                    default -> mark;
                });
    }
}
