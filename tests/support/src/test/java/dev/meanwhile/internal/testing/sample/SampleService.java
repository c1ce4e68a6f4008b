package dev.meanwhile.internal.testing.sample;

import dev.meanwhile.internal.platform.MeanwhileService;
import dev.meanwhile.internal.platform.access.Requires;
import dev.meanwhile.internal.platform.access.Role;
import dev.meanwhile.internal.platform.audit.Audited;
import dev.meanwhile.internal.platform.idempotency.Idempotency;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.outbox.Outbox;
import dev.meanwhile.internal.platform.players.Award;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.tokens.Session;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The smallest service that uses everything the platform offers. */
@MeanwhileService
public class SampleService {

    record Gift(long coins, @Nullable String reason) implements Audited {}

    @RestController
    static class Routes {
        private final Idempotency idempotency;
        private final Outbox outbox;
        private final TransactionTemplate transaction;
        private final AtomicLong given = new AtomicLong();

        Routes(Idempotency idempotency, Outbox outbox, TransactionTemplate transaction) {
            this.idempotency = idempotency;
            this.outbox = outbox;
            this.transaction = transaction;
        }

        @PostMapping("/v1/gifts")
        Long give(
                Session session,
                @RequestHeader(name = IdempotencyKey.HEADER, required = false) String key,
                @RequestBody Gift gift) {
            return idempotency.once(IdempotencyKey.of(session.playerId(), key, gift), Long.class, () -> {
                outbox.send(new Award(session.playerId(), key, Map.of("coins", gift.coins()), "gift"));
                long number = given.incrementAndGet();
                if (gift.coins() < 0) {
                    throw Problem.conflict("negative", "Refusal number " + number);
                }
                return number;
            });
        }

        @PostMapping("/v1/numbers")
        Long draw(Session session, @RequestHeader(name = IdempotencyKey.HEADER, required = false) String key) {
            return idempotency.once(IdempotencyKey.ifSent(session.playerId(), key), Long.class, given::incrementAndGet);
        }

        @GetMapping("/v1/city")
        Map<String, Object> undescribed(@RequestParam(required = false) Integer type) {
            return Map.of("surprise", 1);
        }

        @GetMapping({"/v2/secret", "/secret"})
        String underNoKnownPrefix() {
            return "a secret";
        }

        @PostMapping("/admin/v1/grants")
        Long grant(@RequestHeader(IdempotencyKey.HEADER) String key, @RequestBody Gift gift) {
            return idempotency.once(IdempotencyKey.of("admin", key, gift), Long.class, () -> {
                if (gift.coins() < 0) {
                    throw Problem.conflict("negative", "Refused");
                }
                return gift.coins();
            });
        }

        @PostMapping("/admin/v1/gifts")
        @Requires(Role.SUPPORT)
        void giveAll(@RequestBody Gift gift) {
            transaction.executeWithoutResult(status -> {
                if (gift.coins() < 0) {
                    throw new IllegalStateException("a secret cause");
                }
            });
        }
    }
}
