package dev.meanwhile.sdk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.sdk.internal.Json;
import dev.meanwhile.sdk.internal.Threads;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import okio.ByteString;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RoomRateTest {
    private static final int PATIENCE_MILLIS = 20_000;

    @AutoClose
    final FakeServer server = new FakeServer();

    @Test
    void inputPastTheRateLimitIsDroppedAndHoldsUpNoCommand(@TempDir Path folder) throws Exception {
        try (var sockets = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"));
                Meanwhile client = server.client(folder).open()) {
            String url = "ws://127.0.0.1:" + sockets.getLocalPort();
            server.on("/v1/rooms/x/join", call -> call.answer(200, Json.object("roomId", "a", "url", url)));
            client.account().signInAsGuest(null);
            var joining = CompletableFuture.supplyAsync(
                    () -> client.rooms().join("x", Rooms.Join.match(), frame -> {}), Threads.named("join"));
            sockets.setSoTimeout(PATIENCE_MILLIS);
            try (Socket socket = sockets.accept()) {
                socket.setSoTimeout(PATIENCE_MILLIS);
                greet(socket);
                Room room = joining.get(PATIENCE_MILLIS, TimeUnit.MILLISECONDS);
                for (int i = 0; i < 100; i++) {
                    room.sendAndForget("{}");
                }
                room.send("{}");

                int inputs = 0;
                while (!nextMessage(socket.getInputStream()).contains("id")) {
                    inputs++;
                }
                assertThat(inputs).isBetween(10, 99);
            }
        }
    }

    /** The handshake of RFC 6455, and a first frame. */
    private static void greet(Socket socket) throws IOException {
        var request = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
        String key = "";
        for (String line = request.readLine(); !line.isEmpty(); line = request.readLine()) {
            key = line.startsWith("Sec-WebSocket-Key") ? line.substring(line.indexOf(' ') + 1) : key;
        }
        String accept = ByteString.encodeUtf8(key + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11")
                .sha1()
                .base64();
        String head = "HTTP/1.1 101 OK\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Accept: ";
        byte[] frame = "{tick: 1, view: {}}".getBytes(UTF_8);
        socket.getOutputStream().write((head + accept + "\r\n\r\n").getBytes(UTF_8));
        socket.getOutputStream().write(new byte[] {(byte) 0x81, (byte) frame.length});
        socket.getOutputStream().write(frame);
    }

    private static String nextMessage(InputStream in) throws IOException {
        int length = in.readNBytes(2)[1] & 0x7f;
        byte[] mask = in.readNBytes(4);
        byte[] text = in.readNBytes(length);
        for (int i = 0; i < length; i++) {
            text[i] ^= mask[i % 4];
        }
        return new String(text, UTF_8);
    }
}
