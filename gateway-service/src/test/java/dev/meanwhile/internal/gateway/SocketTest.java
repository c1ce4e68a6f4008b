package dev.meanwhile.internal.gateway;

import static dev.meanwhile.internal.gateway.TestGateway.call;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.platform.tokens.Signer;
import dev.meanwhile.internal.platform.tokens.Ticket;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Client and node are bare TCP sockets here, so that each test sees the very bytes that pass. */
class SocketTest {
    private static final String ACCEPTED = "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\n"
            + "Connection: Upgrade\r\nSec-WebSocket-Accept: s3pPLMBiTxaQ9kYGzzhZRbK+xOo=\r\n\r\n";
    private static final int PATIENCE_MILLIS = 30_000;

    private ServerSocket listener;
    private Socket client;
    private Socket node;
    private String handshake;

    @BeforeEach
    void dial() throws IOException {
        listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        listener.setSoTimeout(PATIENCE_MILLIS);
        client = new Socket("127.0.0.1", TestGateway.PORT);
        client.setSoTimeout(PATIENCE_MILLIS);
        write(
                client,
                "GET " + path(Duration.ofMinutes(5)) + " HTTP/1.1\r\nHost: x\r\nUpgrade: websocket\r\n"
                        + "Connection: Upgrade\r\nSec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n"
                        + "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Protocol: compact\r\n"
                        + "Sec-WebSocket-Extensions: permessage-deflate\r\n\r\n");
        node = listener.accept();
        node.setSoTimeout(PATIENCE_MILLIS);
        handshake = readHead(node);
    }

    @AfterEach
    void nothingStaysOpen() throws IOException {
        client.close();
        node.close();
        listener.close();
        await().until(() -> TestGateway.gauge("meanwhile.gateway.sockets") == 0);
    }

    @Test
    void theNodeSeesTheHandshakeWithoutCompression() throws IOException {
        assertThat(handshake)
                .startsWith("GET /v1/socket?ticket=")
                .contains("dGhlIHNhbXBsZSBub25jZQ==", "Sec-WebSocket-Protocol: compact")
                .doesNotContain("deflate");
        write(node, ACCEPTED + "first frame");
        assertThat(readHead(client)).startsWith("HTTP/1.1 101").contains("s3pPLMBiTxaQ9kYGzzhZRbK+xOo=");
        assertThat(client.getInputStream().readNBytes(11)).asString().isEqualTo("first frame");
    }

    @Test
    void theNodesRefusalIsTheClients() throws IOException {
        write(
                node,
                "HTTP/1.1 401 Unauthorized\r\nContent-Type: application/problem+json\r\nContent-Length: 2\r\n\r\n{}");
        assertThat(readHead(client)).startsWith("HTTP/1.1 401").contains("application/problem+json");
        assertThat(client.getInputStream().readNBytes(2)).asString().isEqualTo("{}");
        assertThat(node.getInputStream().read()).isEqualTo(-1);
    }

    @Test
    void aNodeThatHangsUpOrIsGoneIsA503() throws IOException {
        node.close();
        assertThat(readHead(client)).startsWith("HTTP/1.1 503");
        listener.close();
        call("GET " + path(Duration.ofMinutes(5)), "Upgrade: websocket").problem(503, "service_unavailable");
    }

    @Test
    void onlyAGenuineTicketIsDialled() {
        for (String path : List.of(Ticket.PATH, path(Duration.ofMinutes(5)) + "x", path(Duration.ofMinutes(-5)))) {
            call("GET " + path, "Upgrade: websocket").problem(401, "invalid_ticket");
        }
        call("GET " + path(Duration.ofMinutes(5))).problem(400, "not_a_socket");
    }

    @ParameterizedTest
    @ValueSource(ints = {4000, 4001, 4002, 4003, 4004, 1009, 1012})
    void theNodesCloseCodeArrives(int code) throws IOException {
        accept();
        byte[] close = {(byte) 0x88, 2, (byte) (code >> 8), (byte) code};
        node.getOutputStream().write(close);
        node.close();
        assertThat(client.getInputStream().readAllBytes()).isEqualTo(close);
    }

    @Test
    void aCloseWithNoCodeClosesBothLegs() throws IOException {
        accept();
        passes(client, node, new byte[] {(byte) 0x88, (byte) 0x80, 1, 2, 3, 4});
        passes(node, client, new byte[] {(byte) 0x88, 0});
        client.close();
        assertThat(node.getInputStream().read()).isEqualTo(-1);
    }

    @Test
    void pingsGoEndToEnd() throws IOException {
        accept();
        passes(node, client, new byte[] {(byte) 0x89, 1, 7});
        passes(client, node, new byte[] {(byte) 0x8A, (byte) 0x81, 0, 0, 0, 0, 7});
    }

    @Test
    void aLargeFrameArrivesWhole() throws IOException {
        accept();
        int size = 20 << 20;
        byte[] frame = new byte[10 + size];
        new Random(1).nextBytes(frame);
        ByteBuffer.wrap(frame).put((byte) 0x82).put((byte) 127).putLong(size);
        passes(node, client, frame);
    }

    @Test
    void aClientThatNeverReadsHoldsTheNodeBackAndIsDropped() throws IOException {
        accept();
        var written = new AtomicLong();
        assertThatThrownBy(() -> {
                    while (written.addAndGet(1 << 16) < 200 << 20) {
                        node.getOutputStream().write(new byte[1 << 16]);
                    }
                })
                .isInstanceOf(IOException.class);
        // All but 64 KiB of it is in the kernel's buffers of two connections.
        assertThat(written).hasValueLessThan(80 << 20);
        await().until(() -> TestGateway.gauge("meanwhile.gateway.sockets") == 0);
    }

    private void accept() throws IOException {
        write(node, ACCEPTED);
        assertThat(readHead(client)).startsWith("HTTP/1.1 101");
    }

    private static void passes(Socket from, Socket to, byte[] bytes) throws IOException {
        var sending = new FutureTask<>(() -> {
            from.getOutputStream().write(bytes);
            return null;
        });
        new Thread(sending).start();
        assertThat(Arrays.mismatch(to.getInputStream().readNBytes(bytes.length), bytes))
                .isEqualTo(-1);
    }

    private String path(Duration lifetime) {
        UUID id = UUID.randomUUID();
        var ticket = new Ticket(id, "ws://127.0.0.1:" + listener.getLocalPort(), id, id, id);
        return Ticket.PATH + "?ticket=" + ticket.sign(TestGateway.CONTEXT.getBean(Signer.class), lifetime);
    }

    private static void write(Socket socket, String text) throws IOException {
        socket.getOutputStream().write(text.getBytes(UTF_8));
    }

    private static String readHead(Socket socket) throws IOException {
        var head = new StringBuilder();
        while (head.indexOf("\r\n\r\n") < 0) {
            int next = socket.getInputStream().read();
            assertThat(next).as("after %s", head).isNotNegative();
            head.append((char) next);
        }
        return head.toString();
    }
}
