package dev.meanwhile.internal.realtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.util.Base64;
import tools.jackson.databind.JsonNode;

/** Opens a WebSocket and then neither reads nor writes. */
final class DeafClient {
    private DeafClient() {}

    static Socket connect(JsonNode joined) throws IOException {
        URI url = URI.create(joined.get("url").asString());
        var socket = new Socket();
        socket.setReceiveBufferSize(4096);
        socket.connect(new InetSocketAddress(url.getHost(), url.getPort()));
        String request = String.join(
                "\r\n",
                "GET " + url.getRawPath() + "?" + url.getRawQuery() + " HTTP/1.1",
                "Host: " + url.getAuthority(),
                "Connection: Upgrade",
                "Upgrade: websocket",
                "Sec-WebSocket-Version: 13",
                "Sec-WebSocket-Key: " + Base64.getEncoder().encodeToString(new byte[16]),
                "",
                "");
        socket.getOutputStream().write(request.getBytes(UTF_8));
        return socket;
    }
}
