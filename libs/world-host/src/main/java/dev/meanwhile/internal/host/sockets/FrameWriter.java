package dev.meanwhile.internal.host.sockets;

import io.netty.buffer.Unpooled;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.unix.Socket;
import io.netty.channel.unix.UnixChannel;
import io.netty.handler.codec.http.websocketx.TextWebSocketFrame;
import io.netty.util.concurrent.FastThreadLocal;
import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Writes to one WebSocket, on its event loop. While nothing is queued, text goes straight to the kernel: the way through
 * Netty's pipeline and queue costs a third as much again.
 */
final class FrameWriter {
    private static final byte FINAL_TEXT = (byte) 0x81;
    private static final int LONGEST_SHORT = 125;
    private static final byte TWO_BYTES_OF_LENGTH = 126;
    private static final int LONGEST_DIRECT = 0xffff;
    private static final FastThreadLocal<ByteBuffer> SCRATCH = new FastThreadLocal<>() {
        @Override
        protected ByteBuffer initialValue() {
            return ByteBuffer.allocateDirect(4 + LONGEST_DIRECT);
        }
    };

    private final Channel channel;
    private final @Nullable Socket socket;
    private int queued;

    FrameWriter(Channel channel) {
        this.channel = channel;
        socket = channel instanceof UnixChannel unix && unix.fd() instanceof Socket own ? own : null;
    }

    /** What waits beyond the channel's water mark, which is the client's allowance. */
    long bytesOverAllowance() {
        return queued == 0 ? 0 : channel.bytesBeforeWritable();
    }

    void sendText(byte[] text) {
        try {
            if (socket == null || !socket.isOpen() || queued > 0 || text.length > LONGEST_DIRECT) {
                queue(new TextWebSocketFrame(Unpooled.wrappedBuffer(text)));
                return;
            }
            ByteBuffer frame = frameOf(text);
            frame.position(socket.send(frame, 0, frame.limit()));
            if (frame.hasRemaining()) {
                queue(Unpooled.copiedBuffer(frame));
            }
        } catch (IOException | RuntimeException | OutOfMemoryError e) {
            channel.pipeline().fireExceptionCaught(e);
        }
    }

    ChannelFuture queue(Object frame) {
        queued++;
        return channel.writeAndFlush(frame).addListener(written -> {
            queued--;
            if (!written.isSuccess()) {
                channel.close();
            }
        });
    }

    private static ByteBuffer frameOf(byte[] text) {
        ByteBuffer frame = SCRATCH.get().clear().put(FINAL_TEXT);
        if (text.length <= LONGEST_SHORT) {
            frame.put((byte) text.length);
        } else {
            frame.put(TWO_BYTES_OF_LENGTH).putShort((short) text.length);
        }
        return frame.put(text).flip();
    }
}
