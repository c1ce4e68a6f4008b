package dev.meanwhile.internal.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Makes the calls of some players in turn. Every answer must be a 200 with a length. */
final class HttpLine extends Clients.Line {
    private static final String LENGTH = "\r\ncontent-length: ";

    private final List<Supplier<ByteBuffer>> players = new ArrayList<>();
    private int turn;

    private HttpLine(int port) {
        super(port);
    }

    /** Shares the players among as many connections as there are calls under way. */
    static <P> Clients clients(int port, List<P> players, Function<P, ByteBuffer> call) {
        List<HttpLine> lines = Stream.generate(() -> new HttpLine(port))
                .limit(Math.min(Clients.AT_ONCE, players.size()))
                .toList();
        for (int i = 0; i < players.size(); i++) {
            P player = players.get(i);
            lines.get(i % lines.size()).players.add(() -> call.apply(player));
        }
        return new Clients(lines);
    }

    /** @param headers any more, each with its line end */
    static ByteBuffer call(String methodAndPath, String token, String headers, byte[] body) {
        byte[] head = (methodAndPath + " HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " + token
                        + (body.length == 0 ? "" : LENGTH + body.length) + "\r\n" + headers + "\r\n")
                .getBytes(UTF_8);
        return ByteBuffer.allocate(head.length + body.length)
                .put(head)
                .put(body)
                .flip();
    }

    /** The first bytes as text, which is enough to hold an answer's headers. */
    static String start(ByteBuffer bytes) {
        byte[] start = new byte[Math.min(bytes.limit(), 1000)];
        bytes.get(0, start);
        return new String(start, StandardCharsets.ISO_8859_1);
    }

    @Override
    ByteBuffer nextCall() {
        return players.get(turn++ % players.size()).get();
    }

    @Override
    boolean isAnswered(ByteBuffer bytes) {
        String start = start(bytes).toLowerCase(Locale.ROOT);
        int headEnd = start.indexOf("\r\n\r\n");
        if (headEnd < 0) {
            return false;
        }
        int length = start.indexOf(LENGTH) + LENGTH.length();
        if (!start.startsWith("http/1.1 200") || length < LENGTH.length()) {
            throw new IllegalStateException(start);
        }
        int end = headEnd + 4 + Integer.parseInt(start, length, start.indexOf('\r', length), 10);
        if (bytes.limit() < end) {
            return false;
        }
        bytes.position(end);
        return true;
    }
}
