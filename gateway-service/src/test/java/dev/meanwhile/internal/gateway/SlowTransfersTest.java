package dev.meanwhile.internal.gateway;

import static dev.meanwhile.internal.gateway.TestGateway.callFrom;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

class SlowTransfersTest {
    private static final String SLOW = "meanwhile.gateway.transfers.slow";
    private static final String UPLOAD = " HTTP/1.1\r\nHost: x\r\nContent-Length: 1000000000\r\n\r\n";
    private static final int ADDRESS_SHARE = TestGateway.OPEN_PER_ADDRESS / 2;
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final List<Socket> sockets = new ArrayList<>();

    @BeforeEach
    void answerOnceTheBodyIsWhole() {
        TestGateway.reset();
        TestGateway.behaviour = (request, response) -> request.receive().then().onErrorComplete();
    }

    @AfterEach
    void allIsGivenBack() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
        await().until(() -> TestGateway.gauge(SLOW) + TestGateway.gauge("meanwhile.gateway.calls.in.flight") == 0);
    }

    @Test
    void onlyTransfersThatTheirClientStallsAreEnded() throws IOException {
        TestGateway.behaviour = (request, response) -> switch (request.uri()) {
            case "/v1/blobs/endless" ->
                response.sendByteArray(Mono.just(new byte[8192]).repeat())
                        .then()
                        .onErrorComplete();
            case "/v1/city/busy" -> Flux.never();
            default -> request.receive().then().onErrorComplete();
        };
        Socket waitsForService = open("127.0.2.1", "GET /v1/city/busy HTTP/1.1\r\nHost: x\r\n\r\n");
        Socket steadyUpload = open("127.0.2.2", "PUT /v1/saves/a" + UPLOAD);
        Socket steadyDownload = open("127.0.2.3", "GET /v1/blobs/endless HTTP/1.1\r\nHost: x\r\n\r\n");
        Socket unread = open("127.0.2.4", "GET /v1/blobs/endless HTTP/1.1\r\nHost: x\r\n\r\n");
        Socket trickle = open("127.0.2.5", "PUT /v1/saves/a" + UPLOAD);

        await().atMost(PATIENCE).pollInSameThread().until(() -> {
            steadyUpload.getOutputStream().write(new byte[4096]);
            steadyDownload.getInputStream().skipNBytes(64 << 10);
            if (!isAnswered(trickle)) {
                trickle.getOutputStream().write('x');
            }
            return isAnswered(trickle) && TestGateway.gauge("meanwhile.gateway.calls.in.flight") == 3;
        });

        assertThat(answerTo(trickle)).contains("408 Request Timeout", "transfer_stalled");
        assertThatThrownBy(() -> unread.getInputStream().transferTo(OutputStream.nullOutputStream()))
                .isInstanceOf(SocketException.class);
        assertThat(isAnswered(waitsForService)).isFalse();
        assertThat(isAnswered(steadyUpload)).isFalse();
        steadyDownload.getInputStream().skipNBytes(16 << 20);
    }

    @Test
    void aCallerKeepsAShareOfTheirSlowTransfersAndRoomForQuickCalls() throws IOException {
        List<Socket> uploads = upload("127.0.2.6", "/v1/saves/a", ADDRESS_SHARE + 1);

        keepSendingUntil(() -> !ended(uploads).isEmpty());

        assertThat(ended(uploads)).hasSize(1);
        assertThat(answerTo(ended(uploads).get(0))).contains("429", "One address may have 4 slow transfers");
        assertThat(callFrom("127.0.2.6", "GET /v1/city").status()).isEqualTo(200);
    }

    @Test
    void pastTheLimitItIsTheCallerWithTheMostWhoLosesOne() throws IOException {
        List<Socket> greedy = upload("127.0.2.7", "/v1/saves/a", ADDRESS_SHARE);
        List<Socket> modest = upload("127.0.2.8", "/v1/city", TestGateway.SLOW_TRANSFERS - ADDRESS_SHARE + 1);

        keepSendingUntil(() -> !ended(sockets).isEmpty());

        assertThat(ended(modest)).isEmpty();
        assertThat(ended(greedy)).hasSize(1);
        assertThat(answerTo(ended(greedy).get(0))).contains("503", "too_many_transfers");
    }

    private List<Socket> upload(String from, String path, int count) throws IOException {
        var uploads = new ArrayList<Socket>();
        while (uploads.size() < count) {
            uploads.add(open(from, "PUT " + path + UPLOAD));
        }
        return uploads;
    }

    private Socket open(String from, String request) throws IOException {
        var socket = new Socket("127.0.0.1", TestGateway.PORT, InetAddress.getByName(from), 0);
        sockets.add(socket);
        socket.setSoTimeout((int) PATIENCE.toMillis());
        socket.getOutputStream().write(request.getBytes(UTF_8));
        return socket;
    }

    private void keepSendingUntil(Callable<Boolean> condition) {
        await().atMost(PATIENCE).pollInSameThread().until(() -> {
            for (Socket socket : sockets) {
                if (!isAnswered(socket)) {
                    socket.getOutputStream().write(new byte[4096]);
                }
            }
            return condition.call();
        });
    }

    private static List<Socket> ended(List<Socket> transfers) throws IOException {
        var ended = new ArrayList<Socket>();
        for (Socket socket : transfers) {
            if (isAnswered(socket)) {
                ended.add(socket);
            }
        }
        return ended;
    }

    private static boolean isAnswered(Socket socket) throws IOException {
        return socket.getInputStream().available() > 0;
    }

    private static String answerTo(Socket socket) throws IOException {
        return new String(
                socket.getInputStream().readNBytes(socket.getInputStream().available()), UTF_8);
    }
}
