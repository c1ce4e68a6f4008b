package dev.meanwhile.internal.testing;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.platform.players.Award;
import dev.meanwhile.internal.platform.players.Charge;
import dev.meanwhile.internal.platform.players.Profile;
import dev.meanwhile.internal.platform.players.Refund;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;

/** Plays account-service's profiles, charges, refunds and awards, each counted once per key as there. */
public final class FakeLedger {
    private final Map<UUID, Map<String, Long>> balances = new HashMap<>();
    private final Map<String, Map<String, Long>> charges = new HashMap<>();
    private final Set<String> settled = new HashSet<>();
    private final Map<UUID, Instant> changed = new HashMap<>();
    private final Set<UUID> muted = new HashSet<>();
    private final Set<UUID> unavailable = ConcurrentHashMap.newKeySet();
    private final AtomicReference<Runnable> beforeNextCharge = new AtomicReference<>(() -> {});
    private long changes;

    public FakeLedger(StandIns neighbours) {
        neighbours.on(
                "/internal/players/[^/]+/profile",
                call -> profile(UUID.fromString(call.path().split("/", -1)[3])));
        neighbours.on("/internal/players/changed", call -> changes());
        neighbours.on("/internal/ledger/awards", call -> award(Json.STRICT.treeToValue(call.body(), Award.class)));
        neighbours.on("/internal/ledger/refunds", call -> refund(Json.STRICT.treeToValue(call.body(), Refund.class)));
        neighbours.on(Charge.PATH, call -> {
            beforeNextCharge.getAndSet(() -> {}).run();
            return charge(Json.STRICT.treeToValue(call.body(), Charge.class));
        });
    }

    public synchronized long balance(UUID playerId, String item) {
        return of(playerId).getOrDefault(item, 0L);
    }

    public synchronized void grant(UUID playerId, String item, long amount) {
        of(playerId).merge(item, amount, Long::sum);
        changed.put(playerId, Instant.ofEpochSecond(++changes));
    }

    /** Lists no change, as if it were long ago. A {@link #grant} lists one. */
    public synchronized void mute(UUID playerId) {
        muted.add(playerId);
    }

    /** Answers 503 for this player's profile while the work runs. */
    public void withoutProfile(UUID playerId, Runnable work) {
        unavailable.add(playerId);
        try {
            work.run();
        } finally {
            unavailable.remove(playerId);
        }
    }

    public void beforeNextCharge(Runnable work) {
        beforeNextCharge.set(work);
    }

    public static String nameOf(UUID playerId) {
        return "Player " + playerId.toString().substring(0, 8);
    }

    private synchronized Profile profile(UUID id) {
        if (unavailable.contains(id)) {
            throw Problem.unavailable("database_unavailable", "A test asked for this outage.");
        }
        return new Profile(id, nameOf(id), Map.copyOf(of(id)), Map.of(), muted.contains(id));
    }

    private synchronized Profile.Changes changes() {
        return new Profile.Changes(Map.copyOf(changed), Instant.EPOCH);
    }

    private synchronized Map<String, Long> award(Award award) {
        if (settled.add(award.playerId() + award.key())) {
            award.amounts().forEach((item, amount) -> grant(award.playerId(), item, amount));
        }
        return Map.of();
    }

    private synchronized Map<String, Long> charge(Charge charge) {
        charge.price().forEach((item, amount) -> {
            if (balance(charge.playerId(), item) < amount) {
                throw Problem.conflict("insufficient_funds", "Too few " + item + ".");
            }
        });
        charges.put(charge.key(), charge.price());
        charge.price().forEach((item, amount) -> grant(charge.playerId(), item, -amount));
        return Map.of();
    }

    private synchronized Map<String, Long> refund(Refund refund) {
        if (settled.add(refund.key())) {
            charges.getOrDefault(refund.key(), Map.of())
                    .forEach((item, amount) -> grant(refund.playerId(), item, amount));
        }
        return Map.of();
    }

    private Map<String, Long> of(UUID playerId) {
        return balances.computeIfAbsent(playerId, ignored -> new HashMap<>());
    }
}
