package dev.meanwhile.internal.platform.outbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.internal.platform.calls.ServiceClients;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Posts a batch to another service as a JSON array, and a lone message as itself. */
@Component
class HttpTransport implements Transport {
    static final String NAME = "http";

    private static final int BATCH_SIZE = 500;

    /** During a rolling upgrade, the receiver may not yet know a route, a field or a leaderboard. */
    private static final Duration REFUSALS_RETRIED = Duration.ofMinutes(10);

    private final ServiceClients serviceClients;

    HttpTransport(ServiceClients serviceClients) {
        this.serviceClients = serviceClients;
    }

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public int batchSize() {
        return BATCH_SIZE;
    }

    @Override
    public Backoff backoff() {
        return new Backoff(Duration.ofSeconds(3), Duration.ofSeconds(1), Duration.ofSeconds(15));
    }

    @Override
    public void deliver(Route route, List<Envelope> batch) {
        byte[] json = batch.size() == 1
                ? batch.get(0).body()
                : batch.stream()
                        .map(message -> new String(message.body(), UTF_8))
                        .collect(Collectors.joining(",", "[", "]"))
                        .getBytes(UTF_8);
        serviceClients.postBytes(route.service(), route.path(), json);
    }

    /** A 422 says that the content is wrong, which no wait mends. A 5xx is the receiver's own failure. */
    @Override
    public boolean isFinal(Problem refusal, Envelope message) {
        return refusal.status() == 422
                || (refusal.status() < 500 && message.ageSeconds() >= REFUSALS_RETRIED.toSeconds());
    }
}
