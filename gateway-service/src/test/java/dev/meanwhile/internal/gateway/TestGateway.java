package dev.meanwhile.internal.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.meanwhile.internal.platform.Service;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.handler.codec.http.HttpHeaders;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import org.reactivestreams.Publisher;
import org.springframework.context.ConfigurableApplicationContext;
import reactor.core.publisher.Mono;
import reactor.netty.DisposableServer;
import reactor.netty.http.server.HttpServer;
import reactor.netty.http.server.HttpServerRequest;
import reactor.netty.http.server.HttpServerResponse;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A real gateway in front of four stand-ins, which answer as the running test says. 127.0.0.2 is a trusted proxy. */
final class TestGateway {
    interface Behaviour extends BiFunction<HttpServerRequest, HttpServerResponse, Publisher<Void>> {}

    record Seen(Service service, String uri, HttpHeaders headers) {}

    record Reply(int status, String head, String body) {
        String problem(int expectedStatus, String code) {
            assertThat(status).as(body).isEqualTo(expectedStatus);
            assertThat(head).containsIgnoringCase("content-type: application/problem+json");
            JsonNode json = JsonMapper.shared().readTree(body);
            assertThat(json.path("code").asString()).isEqualTo(code);
            return json.path("detail").asString();
        }
    }

    static final int CALLS_PER_PLAYER = 10;
    static final int SIGN_INS = 100;
    static final int CALLS_IN_FLIGHT = 5;
    static final int OPEN_PER_PLAYER = 3;
    static final int OPEN_PER_ADDRESS = 8;
    static final int SLOW_TRANSFERS = 5;
    static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    static final List<Seen> seen = new CopyOnWriteArrayList<>();
    static volatile Behaviour behaviour;

    private static final Map<Service, DisposableServer> services = new EnumMap<>(Service.class);
    static final ConfigurableApplicationContext CONTEXT = start();
    static final int PORT = CONTEXT.getEnvironment().getProperty("local.server.port", Integer.class);

    private TestGateway() {}

    static void reset() {
        seen.clear();
        behaviour = (request, response) -> response.sendString(Mono.just("{}"));
    }

    static int portOf(Service service) {
        return services.get(service).port();
    }

    static Seen last() {
        return seen.get(seen.size() - 1);
    }

    static HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + PORT + path))
                .timeout(Duration.ofSeconds(60));
    }

    static Reply call(String methodAndPath, String... headers) {
        return callFrom("127.0.0.1", methodAndPath, headers);
    }

    /** Sends the request letter for letter, which an HTTP client would not. */
    static Reply callFrom(String address, String methodAndPath, String... headers) {
        try (var socket = new Socket("127.0.0.1", PORT, InetAddress.getByName(address), 0)) {
            socket.setSoTimeout(60_000);
            var lines = new ArrayList<>(List.of(methodAndPath + " HTTP/1.0", "Host: game.example:8080"));
            lines.addAll(List.of(headers));
            socket.getOutputStream().write((String.join("\r\n", lines) + "\r\n\r\n").getBytes(UTF_8));
            String[] parts = new String(socket.getInputStream().readAllBytes(), UTF_8).split("\r\n\r\n", 2);
            return new Reply(Integer.parseInt(parts[0].substring(9, 12)), parts[0], parts[1]);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static HttpResponse<String> send(HttpRequest.Builder request) {
        return HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .join();
    }

    static double gauge(String name) {
        return CONTEXT.getBean(MeterRegistry.class).get(name).gauges().stream()
                .mapToDouble(Gauge::value)
                .sum();
    }

    private static ConfigurableApplicationContext start() {
        var arguments = new ArrayList<>(List.of(
                "--server.port=0",
                "--server.address=127.0.0.1",
                "--server.shutdown=immediate",
                "--management.server.port=0",
                "--management.server.address=127.0.0.1",
                "--logging.level.root=warn",
                "--meanwhile.secret=a-secret-for-tests-0123456789abcdef",
                "--meanwhile.calls-per-player=" + CALLS_PER_PLAYER,
                "--meanwhile.sign-ins-per-address=" + SIGN_INS,
                "--meanwhile.open-calls-per-player=" + OPEN_PER_PLAYER,
                "--meanwhile.open-calls-per-address=" + OPEN_PER_ADDRESS,
                "--meanwhile.gateway.calls-in-flight=" + CALLS_IN_FLIGHT,
                "--meanwhile.gateway.slow-transfers=" + SLOW_TRANSFERS,
                "--meanwhile.gateway.stall-timeout=3s",
                "--meanwhile.gateway.socket-silence=5s",
                "--meanwhile.gateway.trusted-proxies=127.0.0.2,10.0.0.0/8"));
        for (Service service : Service.values()) {
            services.put(
                    service,
                    HttpServer.create()
                            .host("127.0.0.1")
                            .handle((request, response) -> {
                                seen.add(new Seen(service, request.uri(), request.requestHeaders()));
                                return behaviour.apply(request, response);
                            })
                            .bindNow());
            arguments.add("--meanwhile.urls." + service.name().toLowerCase(Locale.ROOT) + "=http://127.0.0.1:"
                    + portOf(service));
        }
        return GatewayService.application().run(arguments.toArray(String[]::new));
    }
}
