package dev.meanwhile.internal.account.deadletters;

import static java.util.Objects.requireNonNullElse;

import dev.meanwhile.internal.platform.Service;
import dev.meanwhile.internal.platform.access.Operator;
import dev.meanwhile.internal.platform.access.Requires;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.audit.Audited;
import dev.meanwhile.internal.platform.calls.ServiceClients;
import dev.meanwhile.internal.platform.idempotency.Idempotency;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.outbox.DeadLetter;
import dev.meanwhile.internal.platform.outbox.DeadLetterClient;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.web.Page;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

@RestController
class DeadLetterAdminController {

    record Selection(long from, long to, @Nullable String reason) implements Audited {
        Selection {
            if (from > to) {
                throw new IllegalArgumentException("from cannot be greater than to");
            }
        }
    }

    private final Map<Service, DeadLetterClient> clients;
    private final Idempotency idempotency;

    DeadLetterAdminController(ServiceClients serviceClients, Idempotency idempotency) {
        this.clients = serviceClients.clientOfEach(DeadLetterClient.class);
        this.idempotency = idempotency;
    }

    @GetMapping("/admin/v1/dead-letters/{service}")
    DeadLetter.Listing list(
            @PathVariable String service, @RequestParam @Nullable Long cursor, @RequestParam @Nullable Integer limit) {
        return clientOf(service).list(requireNonNullElse(cursor, Long.MAX_VALUE), Page.limit(limit));
    }

    @Requires(Role.SUPPORT)
    @PostMapping("/admin/v1/dead-letters/{service}/retry")
    DeadLetter.Count retry(
            Operator operator,
            @PathVariable String service,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String key,
            @RequestBody Selection selection) {
        return once(
                IdempotencyKey.ifSent(operator.name(), key, "retry", service, selection),
                selection,
                clientOf(service)::retry);
    }

    @PostMapping("/admin/v1/dead-letters/{service}/discard")
    DeadLetter.Count discard(
            Operator operator,
            @PathVariable String service,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String key,
            @RequestBody Selection selection) {
        return once(
                IdempotencyKey.ifSent(operator.name(), key, "discard", service, selection),
                selection,
                clientOf(service)::discard);
    }

    /** A repeat finds the letters gone, so the call needs no transaction. The key gives the repeat the first count. */
    private DeadLetter.Count once(
            @Nullable IdempotencyKey key, Selection selection, Function<DeadLetter.Range, DeadLetter.Count> call) {
        return idempotency.earlier(key, DeadLetter.Count.class).orElseGet(() -> {
            DeadLetter.Count count = call.apply(new DeadLetter.Range(selection.from(), selection.to()));
            return idempotency.once(key, DeadLetter.Count.class, () -> count);
        });
    }

    private DeadLetterClient clientOf(String service) {
        return clients.entrySet().stream()
                .filter(client -> client.getKey().id().equals(service))
                .map(Map.Entry::getValue)
                .findAny()
                .orElseThrow(() -> Problem.notFound(
                        "service_not_found",
                        "The services are "
                                + Stream.of(Service.values()).map(Service::id).collect(Collectors.joining(", "))
                                + "."));
    }
}
