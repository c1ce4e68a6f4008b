package dev.meanwhile.internal.platform.outbox;

import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Duration;
import java.util.List;

/** Takes messages to their receiver: another service, or a mail server. */
public interface Transport {

    /** The wait after each attempt. It is also how long other replicas leave an attempt alone. */
    record Backoff(Duration first, Duration step, Duration longest) {}

    String name();

    int batchSize();

    Backoff backoff();

    /** Throws a {@link Problem}: a 503 if no message can be delivered for now, and any other if one of these cannot. */
    void deliver(Route route, List<Envelope> batch);

    /** Whether this refusal makes the message a dead letter. */
    boolean isFinal(Problem refusal, Envelope message);
}
