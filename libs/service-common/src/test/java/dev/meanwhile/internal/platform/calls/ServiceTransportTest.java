package dev.meanwhile.internal.platform.calls;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpServer;
import dev.meanwhile.internal.platform.tokens.SecretSettings;
import dev.meanwhile.internal.platform.tokens.Signer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.StandardEnvironment;
import org.springframework.http.HttpMethod;

/** A caller that stalls while it connects must not blame a service that is well. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "Elsewhere a connection to this machine may be made with no wait")
class ServiceTransportTest {
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(1);

    private final HttpServer service = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
    private final AtomicInteger served = new AtomicInteger();

    ServiceTransportTest() throws IOException {
        service.createContext("/", exchange -> {
            served.incrementAndGet();
            exchange.sendResponseHeaders(204, -1);
            exchange.close();
        });
        service.start();
    }

    @AfterEach
    void stop() {
        service.stop(0);
    }

    @Test
    void theJdkTakesItsOwnStallForAConnectTimeout() {
        assertThatThrownBy(() -> callWithOneStall(1))
                .hasMessageContaining("account-service does not answer")
                .hasCauseInstanceOf(HttpConnectTimeoutException.class);
    }

    @Test
    void soTheCallIsMadeAgain() {
        assertThat(callWithOneStall(2)).isEqualTo(204);
        assertThat(served).hasValue(1);
    }

    /** The client's first task, which takes up the new connection, runs only after the timeout. */
    private int callWithOneStall(int tries) {
        var first = new AtomicBoolean(true);
        HttpClient http = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(CONNECT_TIMEOUT)
                .executor(task -> CompletableFuture.delayedExecutor(
                                first.getAndSet(false) ? CONNECT_TIMEOUT.toMillis() * 3 / 2 : 0, TimeUnit.MILLISECONDS)
                        .execute(task))
                .build();
        URI url = URI.create("http://127.0.0.1:" + service.getAddress().getPort() + "/internal/ping");
        return new ServiceTransport("account-service", http, tokens(), tries)
                .send(HttpMethod.GET, url, null, ServiceClients.ANSWER_TIMEOUT)
                .statusCode();
    }

    private static ServiceTokens tokens() {
        var environment = new StandardEnvironment();
        environment
                .getPropertySources()
                .addFirst(new MapPropertySource("test", Map.of("spring.application.name", "realtime-service")));
        Clock clock = Clock.systemUTC();
        return new ServiceTokens(new Signer(new SecretSettings("s".repeat(32), List.of()), clock), clock, environment);
    }
}
