package dev.meanwhile.internal.host.running;

import dev.meanwhile.internal.host.neighbours.LedgerCharges;
import dev.meanwhile.internal.platform.idempotency.Idempotency;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.idempotency.Outcome;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Inputs that share one commit, and all that must wait for it. */
final class Batch {
    final Map<IdempotencyKey, Outcome> outcomes = new LinkedHashMap<>();
    final List<LedgerCharges.Payment> receipts = new ArrayList<>();
    final List<Runnable> afterCommit = new ArrayList<>();

    /** Throws a 422 if the key is here with another request. */
    Optional<Outcome> find(IdempotencyKey key) {
        for (IdempotencyKey earlier : outcomes.keySet()) {
            if (!earlier.equals(key)
                    && earlier.scope().equals(key.scope())
                    && earlier.key().equals(key.key())) {
                throw Idempotency.reused();
            }
        }
        return Optional.ofNullable(outcomes.get(key));
    }
}
