package dev.meanwhile.internal.bench;

import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.BooleanSupplier;

/**
 * Keeps 32 calls under way from one thread, as {@code pgbench} does. It speaks just enough of each protocol, since a
 * full client would take as much of the CPU as the server.
 */
final class Clients implements AutoCloseable {
    static final int AT_ONCE = 32;

    /** One connection, with one call at a time. */
    abstract static class Line {
        private final SocketChannel channel;
        private final ByteBuffer received = ByteBuffer.allocate(48 << 10);

        Line(int port) {
            try {
                channel = SocketChannel.open(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
                channel.setOption(StandardSocketOptions.TCP_NODELAY, true);
                channel.configureBlocking(false);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        abstract ByteBuffer nextCall();

        /** Takes what it has read from the buffer, and says whether the call is answered. Throws if it failed. */
        abstract boolean isAnswered(ByteBuffer bytes);
    }

    private final Selector selector;
    private final List<? extends Line> lines;
    private final Queue<Line> idle;
    private long answers;

    Clients(List<? extends Line> lines) {
        this.lines = lines;
        idle = new ArrayDeque<>(lines);
        try {
            selector = Selector.open();
            for (Line line : lines) {
                line.channel.register(selector, SelectionKey.OP_READ, line);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Calls for as long as the condition holds, and returns how many were answered. */
    long callWhile(BooleanSupplier condition) {
        return callWhile(condition, AT_ONCE);
    }

    long callWhile(BooleanSupplier condition, int atOnce) {
        answers = 0;
        try {
            for (boolean going = true; going || idle.size() < lines.size(); going = going && condition.getAsBoolean()) {
                while (going && !idle.isEmpty() && lines.size() - idle.size() < atOnce) {
                    send(idle.remove());
                }
                if (selector.select(key -> receive((Line) key.attachment()), 30_000) == 0) {
                    throw new IllegalStateException("No answer came in 30 s");
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return answers;
    }

    private static void send(Line line) throws IOException {
        ByteBuffer call = line.nextCall();
        while (call.hasRemaining()) {
            line.channel.write(call);
        }
    }

    private void receive(Line line) {
        try {
            if (line.channel.read(line.received) < 0) {
                throw new EOFException("The server hung up");
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (line.isAnswered(line.received.flip())) {
            answers++;
            idle.add(line);
        }
        line.received.compact();
    }

    @Override
    public void close() {
        try {
            selector.close();
            for (Line line : lines) {
                line.channel.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
