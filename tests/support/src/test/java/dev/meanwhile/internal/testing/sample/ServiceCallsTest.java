package dev.meanwhile.internal.testing.sample;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.access.Revocation;
import dev.meanwhile.internal.platform.calls.FailedCalls;
import dev.meanwhile.internal.platform.calls.ServiceClients;
import dev.meanwhile.internal.platform.players.AccountClient;
import dev.meanwhile.internal.platform.players.Profile;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.testing.RunningService;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.slf4j.LoggerFactory;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.service.annotation.GetExchange;
import org.springframework.web.service.annotation.PostExchange;
import org.springframework.web.util.DefaultUriBuilderFactory;
import org.springframework.web.util.UriBuilderFactory;

/** The typed clients of other services, and what they do when a call fails. */
class ServiceCallsTest {
    interface SampleClient {
        @PostExchange("/internal/{route}")
        String post(@PathVariable String route, @RequestBody Map<String, String> body);

        @GetExchange("/internal/{route}")
        Revocation get(@PathVariable String route);

        @GetExchange("/internal/{route}")
        byte[] ask(UriBuilderFactory replica, @PathVariable String route, @RequestAttribute Duration timeout);
    }

    private final RunningService service = RunningService.shared(Service.CITY, SampleService.class);
    private final ServiceClients serviceClients = service.bean(ServiceClients.class);
    private final SampleClient client = serviceClients.client(Service.ASSET, SampleClient.class);
    private final AtomicInteger calls = new AtomicInteger();

    @Test
    void anArgumentStaysOneValueWhateverItHolds() {
        UUID id = UUID.randomUUID();
        service.neighbours()
                .on(
                        "/internal/players/" + id + "/profile",
                        call -> new Profile(id, call.query().keySet().toString(), Map.of(), Map.of(), false));
        AccountClient accounts = service.bean(AccountClient.class);

        assertThat(accounts.profile(id, List.of("a&b=c d")).name()).isEqualTo("[boards]");
        assertThat(accounts.profile(id, List.of()).name()).isEqualTo("[]");
    }

    @Test
    void aCallOnAConnectionThatItsReplicaClosesIsMadeAgain() {
        service.neighbours().on("/internal/closing", call -> {
            if (calls.incrementAndGet() <= 3) {
                throw new IllegalStateException("closes the connection with no answer");
            }
            return call.body().path("say").asString();
        });

        assertThat(client.post("closing", Map.of("say", "served"))).isEqualTo("served");
    }

    @Test
    void aCallThatItsServiceRefusesIsNotMadeAgain() {
        service.neighbours().on("/internal/busy", call -> {
            throw Problem.unavailable("busy", "Call " + calls.incrementAndGet());
        });

        assertThatThrownBy(() -> client.post("busy", Map.of())).hasMessageContaining("Call 1");
        assertThat(calls).hasValue(1);
    }

    @Test
    void anAnswerThatCannotBeReadIsAnOutage() {
        service.neighbours().on("/internal/empty", call -> null);
        service.neighbours().on("/internal/page", call -> "<html>".getBytes(UTF_8));
        for (String route : List.of("empty", "page")) {
            assertThatThrownBy(() -> client.get(route)).hasMessageStartingWith("service_unavailable: asset-service");
        }
    }

    @Test
    void anOutageLogsItsCauseOnce() throws IOException {
        var logger = (Logger) LoggerFactory.getLogger(FailedCalls.class);
        var log = new ListAppender<ILoggingEvent>();
        log.start();
        logger.addAppender(log);
        SampleClient replicas = serviceClients.replicaClient("The frozen replica", SampleClient.class);
        try (var frozen = new ServerSocket(0, 50, InetAddress.getByName("127.0.0.1"))) {
            String address = "127.0.0.1:" + frozen.getLocalPort();
            var replica = new DefaultUriBuilderFactory("http://" + address);
            for (int i = 0; i < 3; i++) {
                assertThatThrownBy(() -> replicas.ask(replica, "silent", Duration.ofMillis(50)))
                        .hasMessage("service_unavailable: The frozen replica does not answer. Try again.")
                        .hasCauseInstanceOf(HttpTimeoutException.class);
            }

            assertThat(List.copyOf(log.list).stream()
                            .map(Object::toString)
                            .filter(line -> line.contains("The frozen replica")))
                    .singleElement()
                    .asString()
                    .contains("WARN", address + "/internal/silent", "timed out");
        } finally {
            logger.detachAppender(log);
        }
    }
}
