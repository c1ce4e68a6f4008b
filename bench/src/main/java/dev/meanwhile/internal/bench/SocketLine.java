package dev.meanwhile.internal.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.nio.ByteBuffer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A player's WebSocket. Its first call opens it, and the others are commands, which must be accepted. */
final class SocketLine extends Clients.Line {
    private static final int TEXT = 0x81;
    private static final int PING = 0x89;
    private static final int MASKED = 0x80;
    private static final int LENGTH_FOLLOWS = 126;

    private final URI url;
    private final Supplier<String> commands;
    private final LongSupplier ids;
    private boolean upgraded;
    private String awaited = "";

    SocketLine(URI url, LongSupplier ids, Supplier<String> commands) {
        super(url.getPort());
        this.url = url;
        this.ids = ids;
        this.commands = commands;
    }

    @Override
    ByteBuffer nextCall() {
        if (!upgraded) {
            return UTF_8.encode("GET " + url.getRawPath() + "?" + url.getRawQuery() + " HTTP/1.1\r\nHost: localhost\r\n"
                    + "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                    + "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
        }
        long id = ids.getAsLong();
        awaited = "\"answers\":[{\"id\":" + id + "}]}";
        byte[] text = ("{\"id\":" + id + ",\"command\":" + commands.get() + "}").getBytes(UTF_8);
        // A mask of zeros leaves the text as it is.
        return ByteBuffer.allocate(6 + text.length)
                .put((byte) TEXT)
                .put((byte) (MASKED | text.length))
                .putInt(0)
                .put(text)
                .flip();
    }

    @Override
    boolean isAnswered(ByteBuffer bytes) {
        if (!upgraded) {
            String head = HttpLine.start(bytes);
            if (!head.startsWith("HTTP/1.1 101")) {
                throw new IllegalStateException(head);
            }
            bytes.position(head.indexOf("\r\n\r\n") + 4);
            upgraded = true;
        }
        boolean answered = false;
        for (String frame = nextFrame(bytes); frame != null; frame = nextFrame(bytes)) {
            if (awaited.isEmpty() ? frame.contains("\"you\":") : frame.endsWith(awaited)) {
                answered = true;
            } else if (frame.contains("\"answers\":")) {
                throw new IllegalStateException(frame);
            }
        }
        return answered;
    }

    /** Null until a whole one is there. */
    private static @Nullable String nextFrame(ByteBuffer bytes) {
        int start = bytes.position();
        if (bytes.remaining() < 4) {
            return null;
        }
        int kind = bytes.get() & 0xFF;
        int length = bytes.get();
        length = length == LENGTH_FOLLOWS ? bytes.getChar() : length;
        if (kind != TEXT && kind != PING) {
            throw new IllegalStateException("The socket was closed with " + (int) bytes.getChar());
        }
        if (bytes.remaining() < length) {
            bytes.position(start);
            return null;
        }
        byte[] text = new byte[length];
        bytes.get(text);
        return new String(text, UTF_8);
    }
}
