package dev.meanwhile.internal.asset.experiments;

import dev.meanwhile.internal.asset.Quoted;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.players.ServerEvent;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.tokens.Session;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
class EventController {
    record Batch(List<Reported> events) {}

    record Receipt(int accepted, int duplicates) {}

    private static final Logger log = LoggerFactory.getLogger(EventController.class);
    private static final String SERVER_PREFIX = "server.";

    private final Events events;
    private final ExperimentSettings settings;

    EventController(Events events, ExperimentSettings settings) {
        this.events = events;
        this.settings = settings;
    }

    @PostMapping("/v1/events")
    Receipt fromClient(Session session, @RequestBody Batch batch) {
        if (batch.events().size() > settings.batch()) {
            throw new Problem(413, "too_many_events", "A batch can hold " + settings.batch() + " events at most.");
        }
        for (Reported event : batch.events()) {
            if (event.name().startsWith(SERVER_PREFIX)) {
                throw Problem.invalid(
                        "reserved_event",
                        "Only the server reports " + Quoted.of(event.name()) + " and other names under \"server.\".");
            }
        }
        int accepted = events.recordFromClient(session.playerId(), batch.events());
        return new Receipt(accepted, batch.events().size() - accepted);
    }

    @PostMapping("/internal/events")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void fromServer(@RequestBody List<ServerEvent> batch) {
        batch.stream()
                .collect(Collectors.groupingBy(
                        ServerEvent::playerId, Collectors.flatMapping(EventController::checked, Collectors.toList())))
                .forEach(events::recordFromServer);
    }

    private static Stream<Events.Timed> checked(ServerEvent event) {
        try {
            // The server's ids are built from keys that callers choose, so they can be of any length.
            var reported = new Reported(Sha256.of(event.id()), event.name(), event.value());
            return Stream.of(new Events.Timed(reported, event.at()));
        } catch (IllegalArgumentException e) {
            // As a dead letter it would help nobody: no retry mends a name or a value.
            log.warn("Dropped the event {}: {}", Quoted.of(event.name()), e.getMessage());
            return Stream.empty();
        }
    }
}
