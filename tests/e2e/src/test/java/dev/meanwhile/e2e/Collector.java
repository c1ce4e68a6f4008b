package dev.meanwhile.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Takes traces as OTLP over HTTP. The numbers are those of the fields in OpenTelemetry's {@code trace.proto}. */
final class Collector implements AutoCloseable {

    record Span(String service, String name, String trace, String id, String parent, Map<String, String> attributes) {}

    private final Queue<byte[]> exports = new ConcurrentLinkedQueue<>();
    private final HttpServer server;

    Collector() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/v1/traces", exchange -> {
            try (exchange) {
                exports.add(exchange.getRequestBody().readAllBytes());
                exchange.sendResponseHeaders(200, -1);
            }
        });
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** All that was sent, with its text readable. */
    String raw() {
        return exports.stream().map(bytes -> new String(bytes, UTF_8)).collect(Collectors.joining());
    }

    List<Span> spans() {
        var spans = new ArrayList<Span>();
        for (byte[] ofService :
                exports.stream().flatMap(export -> all(export, 1)).toList()) {
            String service = attributes(one(ofService, 1), 1).get("service.name");
            all(ofService, 2)
                    .flatMap(scope -> all(scope, 2))
                    .forEach(span -> spans.add(new Span(
                            service, text(span, 5), hex(span, 1), hex(span, 2), hex(span, 4), attributes(span, 9))));
        }
        return spans;
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private static Map<String, String> attributes(byte[] message, int field) {
        return all(message, field).collect(Collectors.toMap(pair -> text(pair, 1), pair -> {
            byte[] value = one(pair, 2);
            return text(value, 1) + text(value, 3);
        }));
    }

    private static String text(byte[] message, int field) {
        return new String(one(message, field), UTF_8);
    }

    private static String hex(byte[] message, int field) {
        return HexFormat.of().formatHex(one(message, field));
    }

    private static byte[] one(byte[] message, int field) {
        return all(message, field).findFirst().orElse(new byte[0]);
    }

    /** A whole number is given as its digits. */
    private static Stream<byte[]> all(byte[] message, int field) {
        Stream.Builder<byte[]> found = Stream.builder();
        for (ByteBuffer rest = ByteBuffer.wrap(message); rest.hasRemaining(); ) {
            int key = (int) varint(rest);
            byte[] value = switch (key & 7) {
                case 0 -> Long.toString(varint(rest)).getBytes(UTF_8);
                case 1 -> take(rest, 8);
                case 5 -> take(rest, 4);
                default -> take(rest, (int) varint(rest));
            };
            if (key >> 3 == field) {
                found.add(value);
            }
        }
        return found.build();
    }

    private static byte[] take(ByteBuffer rest, int length) {
        byte[] bytes = new byte[length];
        rest.get(bytes);
        return bytes;
    }

    private static long varint(ByteBuffer rest) {
        byte low = rest.get();
        return low >= 0 ? low : (low & 0x7F) | varint(rest) << 7;
    }
}
