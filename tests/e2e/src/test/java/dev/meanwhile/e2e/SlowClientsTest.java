package dev.meanwhile.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.testing.Caller;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

/** Everyone else is served while many clients are slow, with the rate limits on and a heap of one container's size. */
@Tag("faults")
class SlowClientsTest {
    private static final int SLOW = 1000;
    private static final int CALLERS = 25;
    private static final byte[] LARGE = new byte[2 << 20];

    @AutoClose
    private static Platform platform;

    private static List<Caller> guests;
    private static String blob;

    private final List<Socket> sockets = new ArrayList<>();

    @BeforeAll
    static void start() {
        platform = new Platform()
                .withVariable("MEANWHILE_RATE_LIMITS", null)
                .withVariable("MEANWHILE_GATEWAY_STALL_TIMEOUT", "10m")
                .withVariable("_JAVA_OPTIONS", "-Xmx600m")
                .start();
        new Random(1).nextBytes(LARGE);
        platform.admin().put("/admin/v1/blobs/" + Sha256.of(LARGE), LARGE).is(201);
        blob = "/v1/blobs/" + Sha256.of(LARGE);
        guests = Stream.generate(platform::newGuest).limit(CALLERS).toList();
        guests.forEach(guest ->
                guest.with("If-None-Match", "*").put("/v1/saves/large", LARGE).is(201));
    }

    @AfterEach
    void allIsGivenBack() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
        awaitSlowTransfers(0);
        assertThat(platform.log()).doesNotContain("ERROR", "OutOfMemory");
    }

    @Test
    void uploadsOfSavesAndOfJson() throws IOException {
        open(
                SLOW,
                n -> n % 2 == 0
                        ? upload("PUT /v1/saves/slow", 100_000, "If-None-Match: *", tokenOf(n)) + "x"
                        : upload("POST /v1/auth/guest", 100, "Content-Type: application/json") + "{");
        awaitSlowTransfers(SLOW);
        anotherPlayerIsServed();
    }

    @Test
    void downloadsWithNoToken() throws IOException {
        open(SLOW, n -> request("GET " + blob));
        awaitSlowTransfers(SLOW);
        anotherPlayerIsServed();
    }

    @Test
    void downloadsOfSavesExportsAndPages() throws IOException {
        open(CALLERS, n -> request("GET /v1/me/export", tokenOf(n)));
        open(CALLERS, n -> request("GET /webjars/swagger-ui/swagger-ui-bundle.js"));
        open(SLOW - 2 * CALLERS, n -> request("GET /v1/saves/large", tokenOf(n)));
        awaitSlowTransfers(SLOW);
        anotherPlayerIsServed();
    }

    @Test
    void largeJsonWaitsOnDiskWhereACallerHasAShare() throws IOException {
        String almostWhole = upload("POST /v1/assets/sync", 16 << 20, "Content-Type: application/json", tokenOf(0))
                + " ".repeat(14 << 20);
        open(5, n -> almostWhole);

        Socket refused = await().atMost(Platform.PATIENCE).until(this::answered, socket -> socket != null);
        assertThat(refused.getInputStream().readNBytes(12)).asString(UTF_8).isEqualTo("HTTP/1.1 503");
        String sync = "{\"platform\": \"ios\"," + " ".repeat(1 << 20) + "\"build\": \"1\"}";
        platform.newGuest().post("/v1/assets/sync", sync).is(200);
    }

    @Test
    void soItDoesBeforeAnOperatorHasSignedIn() throws IOException {
        String almostWhole = upload("POST /admin/v1/auth/sign-in", 1 << 20, "Content-Type: application/json")
                + "{\"name\": \"" + "x".repeat(1_000_000);
        open(SLOW / 2, n -> almostWhole);
        awaitSlowTransfers(SLOW / 2);
        anotherPlayerIsServed();
    }

    private void anotherPlayerIsServed() {
        platform.anonymous().get("/ready").is(200);
        Caller player = platform.newGuest();
        player.with("If-None-Match", "*").put("/v1/saves/main", LARGE).is(201);
        assertThat(player.get("/v1/saves/main").is(200).bytes()).isEqualTo(LARGE);
        assertThat(player.get("/v1/me/export").ok().toString()).hasSizeGreaterThan(LARGE.length);
        assertThat(platform.anonymous().get(blob).is(200).bytes()).isEqualTo(LARGE);
        player.get("/v1/city?type=town").is(200);
    }

    /** Each sends its text, and then neither sends nor reads. */
    private void open(int count, IntFunction<String> text) throws IOException {
        for (int n = 0; n < count; n++) {
            var socket = new Socket();
            sockets.add(socket);
            socket.setReceiveBufferSize(4096);
            socket.bind(new InetSocketAddress("127.0.1." + (1 + n % CALLERS), 0));
            socket.connect(new InetSocketAddress("127.0.0.1", platform.port()));
            socket.getOutputStream().write(text.apply(n).getBytes(UTF_8));
        }
    }

    private Socket answered() throws IOException {
        for (Socket socket : sockets) {
            if (socket.getInputStream().available() > 0) {
                return socket;
            }
        }
        return null;
    }

    private static String upload(String methodAndPath, int length, String... headers) {
        return request(methodAndPath, "Content-Length: " + length, String.join("\r\n", headers));
    }

    private static String request(String methodAndPath, String... headers) {
        var lines = new ArrayList<>(List.of(methodAndPath + " HTTP/1.1", "Host: game.example"));
        lines.addAll(List.of(headers));
        return String.join("\r\n", lines) + "\r\n\r\n";
    }

    private static String tokenOf(int n) {
        return "Authorization: " + guests.get(n % CALLERS).headers().get("Authorization");
    }

    private static void awaitSlowTransfers(int count) throws IOException {
        String gateway = JsonMapper.shared()
                .readTree(Files.readString(platform.data().resolve("metrics-targets.json")))
                .valueStream()
                .filter(group -> group.at("/labels/service").asString().equals("gateway-service"))
                .map(group -> "http://" + group.at("/targets/0").asString())
                .findFirst()
                .orElseThrow();
        await().atMost(Platform.PATIENCE)
                .untilAsserted(() -> assertThat(new Caller(gateway)
                                .get("/actuator/prometheus")
                                .text()
                                .lines()
                                .filter(line -> line.startsWith("meanwhile_gateway_transfers_slow")))
                        .singleElement()
                        .asString()
                        .endsWith(" " + count + ".0"));
    }
}
