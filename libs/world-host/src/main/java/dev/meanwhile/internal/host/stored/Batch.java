package dev.meanwhile.internal.host.stored;

import static java.util.Comparator.comparingLong;

import dev.meanwhile.internal.host.sockets.Connection;
import dev.meanwhile.internal.host.store.Payment;
import dev.meanwhile.internal.host.world.HostedWorld;
import dev.meanwhile.internal.platform.idempotency.Idempotency;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.idempotency.Outcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BinaryOperator;

/** Inputs that share one commit, and all that must wait for it. */
final class Batch {
    final HostedWorld hosted;
    final WorkingCopy copy;
    final Map<IdempotencyKey, Outcome> outcomes = new LinkedHashMap<>();
    final List<Payment> payments = new ArrayList<>();
    final List<Runnable> afterCommit = new ArrayList<>();

    /** By player. The audience hears of a socket only after the commit, but the one it replaces is silenced at once. */
    private final Map<String, Connection> entered = new HashMap<>();

    Batch(HostedWorld hosted, WorkingCopy copy) {
        this.hosted = hosted;
        this.copy = copy;
    }

    void enter(Connection connection) {
        String playerId = connection.playerId();
        if (!hosted.audience().hasLaterJoin(playerId, connection)) {
            entered.merge(playerId, connection, BinaryOperator.maxBy(comparingLong(Connection::joinNumber)));
        }
        afterCommit.add(() -> hosted.audience().connect(playerId, connection));
    }

    boolean speaksForPlayer(Connection connection) {
        Connection newest = entered.get(connection.playerId());
        return newest == null ? hosted.isCurrent(connection) : newest.equals(connection);
    }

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
