package dev.meanwhile.internal.gateway;

import static dev.meanwhile.internal.gateway.TestGateway.call;
import static dev.meanwhile.internal.gateway.TestGateway.callFrom;
import static dev.meanwhile.internal.gateway.TestGateway.last;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.meanwhile.internal.platform.Service;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.yaml.snakeyaml.Yaml;
import reactor.core.publisher.Mono;

class RoutingTest {
    private static final Path DESCRIPTIONS = Path.of(System.getProperty("checkout"), "docs", "openapi");

    @BeforeEach
    void reset() {
        TestGateway.reset();
    }

    @ParameterizedTest
    @EnumSource(Service.class)
    void everyDescribedPathReachesItsService(Service service) throws IOException {
        List<String> paths = new ArrayList<>();
        Path folder = DESCRIPTIONS.resolve(service.name().toLowerCase(Locale.ROOT));
        try (Stream<Path> files = Files.walk(DESCRIPTIONS)) {
            for (Path file :
                    files.filter(each -> folder.equals(each.getParent())).toList()) {
                Map<String, Map<String, ?>> description = new Yaml().load(Files.readString(file));
                paths.addAll(description.get("paths").keySet());
                assertThat(call("GET /openapi/files.json").body())
                        .contains(DESCRIPTIONS.relativize(file).toString());
            }
        }
        for (String path : paths) {
            String concrete = path.replaceAll("\\{.*?}", "x");
            assertThat(call("GET " + concrete).status()).as(path).isEqualTo(200);
            assertThat(last().service()).as(path).isEqualTo(service);
            assertThat(last().uri()).isEqualTo(concrete);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"/internal/revocations", "/actuator/prometheus", "/v1/internal", "/v1/mean", "/v1/", "/x"})
    void nothingElseIsRouted(String path) {
        call("GET " + path).problem(404, "not_found");
        call("POST " + path).problem(404, "not_found");
        assertThat(TestGateway.seen).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "../../internal/x",
                "%2e%2E/.%2e/internal/x",
                "..;/..;a=b/internal/x",
                "..%2f..%2finternal",
                "..%5c..%5cinternal",
                "./x",
                ";/x",
                "a%00",
                "a%ff"
            })
    void aPathThatCouldLeaveItsRouteIsRefused(String rest) {
        call("GET /v1/saves/" + rest).problem(400, "invalid_path");
        assertThat(TestGateway.seen).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"%252e%252e/x", "a%20b%23%25%C5%A0", "x?cursor=abc==&q=a%20b+c", "a..b"})
    void pathAndQueryArriveAsSent(String rest) {
        call("GET /v1/saves/" + rest);
        assertThat(last().uri()).isEqualTo("/v1/saves/" + rest);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/v1/saves/100%", "/v1/saves/a|b", "/v1/me?a=%zz", "/v1/me?a={}"})
    void aUrlThatCannotBeReadIsAProblemToo(String url) {
        call("GET " + url).problem(400, "malformed_request");
    }

    @Test
    void anUnknownMethodIsRefused() {
        call("BREW /v1/me").problem(405, "method_not_allowed");
    }

    @Test
    void aClientCannotForgeOrRemoveWhatTheGatewayVouchesFor() {
        call(
                "GET /v1/me",
                "X-Meanwhile-Origin: https://forged.example",
                "X-Forwarded-For: 192.0.2.1",
                "X-Forwarded-Host: forged.example",
                "X-Forwarded-Proto: https",
                "Forwarded: for=192.0.2.1",
                "Connection: close, X-Meanwhile-Origin, X-Forwarded-For");
        assertThat(last().headers().getAll("X-Meanwhile-Origin")).containsExactly("http://game.example:8080");
        assertThat(last().headers().getAll("X-Forwarded-For")).containsExactly("127.0.0.1");
        assertThat(last().headers().toString()).doesNotContain("forged", "192.0.2.1");
    }

    @ParameterizedTest
    @CsvSource({
        "'192.0.2.9, 192.0.2.1, 10.1.1.1', 192.0.2.1",
        "192.0.2.1:5555, 192.0.2.1",
        "[2001:db8::1]:443, 2001:db8::1",
        "unknown, 127.0.0.2"
    })
    void aTrustedProxyNamesTheClient(String forwarded, String client) {
        callFrom(
                "127.0.0.2",
                "GET /v1/me",
                "X-Forwarded-For: " + forwarded,
                "X-Forwarded-Host: play.example",
                "X-Forwarded-Proto: https");
        assertThat(last().headers().get("X-Forwarded-For")).isEqualTo(client);
        assertThat(last().headers().get("X-Meanwhile-Origin")).isEqualTo("https://play.example");
    }

    @Test
    void oneRequestIdGoesOnAndComesBack() {
        TestGateway.behaviour = (request, response) -> response.header("X-Request-Id", "mine");
        assertThat(call("GET /v1/me", "X-Request-Id: mine").head()).containsOnlyOnce("X-Request-Id: mine");
        assertThat(last().headers().get("X-Request-Id")).isEqualTo("mine");
        assertThat(call("GET /nowhere", "X-Request-Id: <b>").head()).containsPattern("X-Request-Id: [0-9a-f]{16}");
    }

    @Test
    void anyPageMayCallAndReadTheAnswer() {
        var preflight = call(
                "OPTIONS /v1/saves/a",
                "Origin: https://itch.example",
                "Access-Control-Request-Method: PUT",
                "Access-Control-Request-Headers: authorization, if-match");
        assertThat(preflight.status()).isEqualTo(204);
        assertThat(preflight.head()).contains("Allow-Origin: *", "PUT", "authorization, if-match");
        for (String path : List.of("/v1/me", "/nowhere")) {
            assertThat(call("GET " + path, "Origin: null").head()).contains("Allow-Origin: *", "Expose-Headers: *");
        }
    }

    @Test
    void aServiceThatHangsUpIsA503() {
        TestGateway.behaviour = (request, response) -> response.withConnection(
                        connection -> connection.channel().close())
                .neverComplete();
        var reply = call("GET /v1/city");
        assertThat(reply.problem(503, "service_unavailable")).contains("city-service");
        assertThat(reply.head()).contains("Retry-After: 1");
    }

    @Test
    void aWebServersErrorPageBecomesAProblem() {
        TestGateway.behaviour = (request, response) ->
                response.status(400).header("Content-Type", "text/html").sendString(Mono.just("<h1>400</h1>"));
        call("GET /v1/me?a=[").problem(400, "malformed_request");
    }

    @Test
    void readyOnlyWhenEveryServiceIs() {
        await().until(() -> call("GET /ready").status() == 200);
        TestGateway.behaviour = (request, response) ->
                response.status(request.hostPort() == TestGateway.portOf(Service.ASSET) ? 503 : 200);
        await().until(() -> call("GET /ready").status() == 503);
        assertThat(call("GET /ready").problem(503, "not_ready")).isEqualTo("Waiting for asset-service.");
    }

    @Test
    void theApiCanBeBrowsed() {
        Matcher links = Pattern.compile("(?:src|href)=\"([^\":]+)\"")
                .matcher(call("GET /openapi/").body());
        assertThat(links.results().map(link -> URI.create("/openapi/").resolve(link.group(1))))
                .hasSize(5)
                .allSatisfy(file -> assertThat(call("GET " + file).status()).isEqualTo(200));
        assertThat(call("GET /openapi/city/cities.yaml").body()).contains("/v1/city");
        assertThat(call("GET /openapi/common.yaml").body()).contains("Problem");
    }
}
