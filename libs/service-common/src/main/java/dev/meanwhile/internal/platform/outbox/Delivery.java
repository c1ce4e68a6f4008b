package dev.meanwhile.internal.platform.outbox;

import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.web.RequestIds;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One attempt at a batch. A receiver refuses a batch as a whole, so a refused one is halved until the messages at fault
 * stand alone. One that is worth another attempt holds back the rest of its sender's, and nobody else's.
 */
final class Delivery {
    record Refused(long id, Problem problem) {}

    private static final Logger log = LoggerFactory.getLogger(Delivery.class);
    private static final int ATTEMPT_WORTH_A_WARNING = 6;

    private final Transport transport;
    private final Route route;
    private final List<Long> accepted = new ArrayList<>();
    private final List<Refused> refused = new ArrayList<>();
    private final Set<String> waitingSenders = new HashSet<>();
    private boolean receiverDown;

    private Delivery(Transport transport, Route route) {
        this.transport = transport;
        this.route = route;
    }

    static Delivery attempt(Transport transport, Route route, List<Envelope> batch) {
        var delivery = new Delivery(transport, route);
        delivery.send(batch);
        return delivery;
    }

    List<Long> accepted() {
        return accepted;
    }

    /** Those refused for good. */
    List<Refused> refused() {
        return refused;
    }

    boolean receiverDown() {
        return receiverDown;
    }

    private void send(List<Envelope> part) {
        List<Envelope> batch = part.stream()
                .filter(message -> !waitingSenders.contains(message.sender()))
                .toList();
        if (batch.isEmpty() || receiverDown) {
            return;
        }
        try (var ignored = RequestIds.enter(batch.get(0).requestId())) {
            transport.deliver(route, batch);
            batch.forEach(message -> accepted.add(message.id()));
        } catch (Problem problem) {
            if (problem.status() == 503 || problem.status() == 429) {
                receiverDown = true;
                postpone(batch.get(0), problem);
            } else if (batch.size() > 1) {
                send(batch.subList(0, batch.size() / 2));
                send(batch.subList(batch.size() / 2, batch.size()));
            } else if (transport.isFinal(problem, batch.get(0))) {
                refused.add(new Refused(batch.get(0).id(), problem));
            } else {
                postpone(batch.get(0), problem);
            }
        }
    }

    private void postpone(Envelope message, Problem problem) {
        waitingSenders.add(message.sender());
        if (message.attempts() == ATTEMPT_WORTH_A_WARNING) {
            log.warn("Cannot deliver to {} yet; will keep trying: {}", route.path(), problem.getMessage());
        }
    }
}
