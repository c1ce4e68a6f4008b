package dev.meanwhile.internal.account.ledger;

import dev.meanwhile.engine.internal.Names;
import dev.meanwhile.internal.account.players.Players;
import dev.meanwhile.internal.platform.Sha256;
import dev.meanwhile.internal.platform.access.Operator;
import dev.meanwhile.internal.platform.audit.AuditInterceptor;
import dev.meanwhile.internal.platform.audit.Audited;
import dev.meanwhile.internal.platform.idempotency.Idempotency;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** A grant's key pays once for good, whoever sends it: a store may redeliver an order weeks later, under a new API key. */
@Component
class Grants {

    /** Stored keys hold a hash of this, so its fields must stay as they are. */
    record Grant(Map<String, Long> changes, String reason) implements Audited {
        Grant {
            if (reason.isBlank()) {
                throw new IllegalArgumentException("A grant needs a reason.");
            }
            changes.forEach((item, change) -> {
                Names.check("item", item);
                if (change == 0 || change == Long.MIN_VALUE) {
                    throw new IllegalArgumentException("The change of " + item + " cannot be " + change + ".");
                }
            });
        }

        /** The changes with this sign, as positive amounts. */
        Map<String, Long> amounts(int sign) {
            return changes.entrySet().stream()
                    .filter(change -> Long.signum(change.getValue()) == sign)
                    .collect(Collectors.toMap(Map.Entry::getKey, change -> change.getValue() * sign));
        }
    }

    private static final String EVERY_OPERATOR = "ledger:grants";

    private final JdbcClient jdbc;
    private final Ledger ledger;
    private final Players players;
    private final Idempotency idempotency;

    Grants(JdbcClient jdbc, Ledger ledger, Players players, Idempotency idempotency) {
        this.jdbc = jdbc;
        this.ledger = ledger;
        this.players = players;
        this.idempotency = idempotency;
    }

    /** A repeat gets the first answer while that is remembered, and the present balances after. */
    Inventory pay(UUID playerId, Grant grant, Operator operator, @Nullable String header) {
        var key = IdempotencyKey.of(EVERY_OPERATOR, header, "grant", playerId, grant);
        return idempotency.once(key, Inventory.class, () -> {
            players.lock(playerId);
            if (hasPaid(key)) {
                AuditInterceptor.nothingChanged();
                return ledger.inventory(playerId);
            }
            jdbc.sql("insert into grant_key values (?, ?)")
                    .params(Sha256.of(key.key()), key.requestHash())
                    .update();
            return ledger.post(playerId, Cause.grant(grant.reason(), operator), grant.amounts(-1), grant.amounts(1));
        });
    }

    /** Throws a 422 if the key has paid another grant. */
    private boolean hasPaid(IdempotencyKey key) {
        Optional<String> paid = jdbc.sql("select request_hash from grant_key where key_hash = ?")
                .param(Sha256.of(key.key()))
                .query(String.class)
                .optional();
        if (paid.isPresent() && !paid.get().equals(key.requestHash())) {
            throw Idempotency.reused();
        }
        return paid.isPresent();
    }
}
