package dev.meanwhile.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.e2e.Collector.Span;
import dev.meanwhile.internal.testing.Caller;
import dev.meanwhile.internal.testing.TestSocket;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A platform that is set up as in production: it logs JSON and sends traces. */
class LogsAndTracesTest {

    private static Collector collector;
    private static Platform platform;

    @BeforeAll
    static void start() throws IOException {
        collector = new Collector();
        platform = new Platform()
                .withVariable("LOGGING_STRUCTURED_FORMAT_CONSOLE", "ecs")
                .withVariable("LOGGING_LEVEL_ROOT", "info")
                .withVariable("OTEL_EXPORTER_OTLP_ENDPOINT", collector.url())
                .withVariable("OTEL_BSP_SCHEDULE_DELAY", "100")
                .start();
    }

    @AfterAll
    static void stop() {
        platform.close();
        collector.close();
    }

    @Test
    void oneTraceFollowsACallFromTheGatewayThroughTheServices() {
        String clientsTrace = "ab".repeat(16);
        platform.admin()
                .with("X-Request-Id", "overview")
                .with("traceparent", "00-" + clientsTrace + "-" + "cd".repeat(8) + "-01")
                .get("/admin/v1/overview")
                .ok();

        List<Span> trace = awaitSpans("overview", 6);

        Span gateway = named(trace, "GET account-service");
        Span account = named(trace, "GET /admin/v1/overview");
        assertThat(gateway.service()).isEqualTo("gateway-service");
        assertThat(gateway.parent()).isEmpty();
        assertThat(account.parent()).isEqualTo(gateway.id());
        assertThat(trace.stream().filter(span -> span.parent().equals(account.id())))
                .extracting(Span::service)
                .containsExactlyInAnyOrder("account-service", "asset-service", "city-service", "realtime-service");
        assertThat(trace).extracting(Span::trace).containsOnly(gateway.trace()).doesNotContain(clientsTrace);
        assertThat(collector.spans())
                .filteredOn(span -> span.parent().isEmpty())
                .extracting(Span::service)
                .containsOnly("gateway-service");
    }

    @Test
    void aFailureIsLoggedAsJsonUnderItsRequestIdAndNoSecretIs() throws Exception {
        String password = "a password that stays secret";
        JsonNode guest = platform.anonymous().post("/v1/auth/guest", "{}").ok();
        Caller player = platform.anonymous().bearing(guest.path("accessToken").asString());
        JsonNode seat = player.post("/v1/rooms/pong/join", "{}").ok();
        TestSocket.open(seat).close();
        platform.anonymous()
                .post("/v1/auth/sign-in", "{\"password\": \"" + password + "\", ")
                .is(400);
        try (Rows rows = Rows.of(platform)) {
            // PostgreSQL's refusal quotes the whole row.
            rows.ask("alter table account.identity add constraint broken check (false) not valid");
        }

        player.with("X-Request-Id", "broken")
                .post("/v1/me/identities", Map.of("email", "ann@example.com", "password", password))
                .isProblem(500, "internal_error");

        List<Span> trace = awaitSpans("broken", 2);
        assertThat(trace)
                .allMatch(span ->
                        span.attributes().get("http.response.status_code").equals("500"));
        assertThat(errors())
                .filteredOn(line -> line.path("requestId").asString("").equals("broken"))
                .singleElement()
                .satisfies(line -> {
                    assertThat(line.at("/error/message").asString()).contains("constraint \"broken\"");
                    assertThat(line.path("traceparent").asString())
                            .contains(trace.get(0).trace());
                });
        var secrets = new ArrayList<>(List.of(
                password,
                "ann@example.com",
                "$argon2",
                seat.path("url").asString().split("=", 2)[1]));
        Stream.of("accessToken", "refreshToken", "guestSecret")
                .forEach(name -> secrets.add(guest.required(name).asString()));
        for (String file : List.of("secret", "admin-key", "postgres-password")) {
            secrets.add(Files.readString(platform.data().resolve(file)).strip());
        }
        assertThat(secrets).noneMatch((platform.log() + collector.raw())::contains);
    }

    @Test
    void anUploadThatIsCutOffIsNoError() throws IOException {
        int before = errors().size();
        String token = platform.newGuest().headers().get("Authorization");
        for (String start : List.of("PUT /v1/saves/main", "POST /v1/events")) {
            try (var socket = new Socket("127.0.0.1", platform.port())) {
                String head = String.join(
                        "\r\n",
                        start + " HTTP/1.1",
                        "Host: localhost",
                        "X-Request-Id: cut-off",
                        "Authorization: " + token,
                        "If-None-Match: *",
                        "Content-Type: application/json",
                        "Content-Length: 900000",
                        "\r\n");
                socket.getOutputStream().write((head + " ".repeat(500_000)).getBytes(UTF_8));
                socket.shutdownOutput();
                socket.setSoTimeout(30_000);
                socket.getInputStream().readAllBytes();
            }
        }

        awaitSpans("cut-off", 4);

        assertThat(errors()).hasSize(before);
    }

    private static List<Span> awaitSpans(String requestId, int count) {
        return await().atMost(Devices.PATIENCE)
                .until(
                        () -> collector.spans().stream()
                                .filter(span ->
                                        requestId.equals(span.attributes().get("meanwhile.request_id")))
                                .toList(),
                        spans -> spans.size() >= count);
    }

    private static Span named(List<Span> spans, String name) {
        return spans.stream().filter(span -> span.name().equals(name)).findAny().orElseThrow();
    }

    /** Fails on a line that is not JSON, except those in which {@code up} says where to go. */
    private static List<JsonNode> errors() {
        return platform.log()
                .replaceFirst("(?s)Meanwhile is ready at.*?Ctrl-C stops it.\\R", "")
                .lines()
                .map(JsonMapper.shared()::readTree)
                .filter(line -> line.at("/log/level").asString().equals("ERROR"))
                .toList();
    }
}
