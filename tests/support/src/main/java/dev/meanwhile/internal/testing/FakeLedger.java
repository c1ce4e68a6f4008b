package dev.meanwhile.internal.testing;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.platform.outbox.Message;
import dev.meanwhile.internal.platform.players.AccountClient;
import dev.meanwhile.internal.platform.players.Award;
import dev.meanwhile.internal.platform.players.Charge;
import dev.meanwhile.internal.platform.players.Profile;
import dev.meanwhile.internal.platform.players.Refund;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Plays account-service's profiles, charges, refunds and awards, and passes its {@link LedgerContract}. Every id is a
 * player until it is {@linkplain #delete deleted}.
 */
public final class FakeLedger implements AccountClient {
    private record Key(UUID playerId, String key) {}

    private final Map<UUID, Map<String, Long>> balances = new HashMap<>();
    private final Map<Key, Map<String, Long>> charges = new HashMap<>();
    private final Set<Key> awarded = new HashSet<>();
    private final Set<Key> refunded = new HashSet<>();
    private final Set<UUID> deleted = new HashSet<>();
    private final Map<UUID, Instant> changed = new HashMap<>();
    private final Set<UUID> muted = new HashSet<>();
    private final Set<UUID> unavailable = ConcurrentHashMap.newKeySet();
    private final AtomicReference<Runnable> beforeNextCharge = new AtomicReference<>(() -> {});
    private long changes;

    /** For a test that calls it directly. */
    public FakeLedger() {}

    public FakeLedger(StubServices neighbours) {
        neighbours.on(
                "/internal/players/[^/]+/profile",
                call -> profile(UUID.fromString(call.path().split("/", -1)[3]), List.of()));
        neighbours.on(
                "/internal/players/changed",
                call -> changedPlayers(call.query().containsKey("since") ? Instant.EPOCH : null));
        route(neighbours, "/internal/ledger/awards", Award.class, this::award);
        route(neighbours, "/internal/ledger/refunds", Refund.class, this::refund);
        route(neighbours, Charge.PATH, Charge.class, charge -> {
            beforeNextCharge.getAndSet(() -> {}).run();
            charge(charge);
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

    public synchronized void delete(UUID playerId) {
        deleted.add(playerId);
        balances.remove(playerId);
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

    @Override
    public synchronized Profile profile(UUID id, List<String> boards) {
        checkExists(id);
        if (unavailable.contains(id)) {
            throw Problem.unavailable("database_unavailable", "A test asked for this outage.");
        }
        return new Profile(id, nameOf(id), Map.copyOf(of(id)), Map.of(), muted.contains(id));
    }

    /** Ignores a message that is not for the ledger. */
    public void receive(Message message) {
        if (message instanceof Award award) {
            award(award);
        } else if (message instanceof Refund refund) {
            refund(refund);
        }
    }

    private synchronized void award(Award award) {
        if (!deleted.contains(award.playerId()) && awarded.add(new Key(award.playerId(), award.key()))) {
            award.amounts().forEach((item, amount) -> grant(award.playerId(), item, amount));
        }
    }

    @Override
    public synchronized void charge(Charge charge) {
        checkExists(charge.playerId());
        var key = new Key(charge.playerId(), charge.key());
        if (refunded.contains(key)) {
            throw Problem.conflict("charge_cancelled", "This charge was cancelled by its refund.");
        }
        if (charges.containsKey(key)) {
            return;
        }
        charge.price().forEach((item, amount) -> {
            if (balance(charge.playerId(), item) < amount) {
                throw Problem.conflict("insufficient_funds", "Too few " + item + ".");
            }
        });
        charges.put(key, charge.price());
        charge.price().forEach((item, amount) -> grant(charge.playerId(), item, -amount));
    }

    private synchronized void refund(Refund refund) {
        var key = new Key(refund.playerId(), refund.key());
        if (!deleted.contains(refund.playerId()) && refunded.add(key)) {
            charges.getOrDefault(key, Map.of()).forEach((item, amount) -> grant(refund.playerId(), item, amount));
        }
    }

    /** Its position never moves on, which is early enough. */
    @Override
    public synchronized Profile.Changes changedPlayers(@Nullable Instant since) {
        return new Profile.Changes(since == null ? Map.of() : Map.copyOf(changed), Instant.EPOCH);
    }

    private void checkExists(UUID playerId) {
        if (deleted.contains(playerId)) {
            throw Problem.notFound("player_not_found", "There is no such player.");
        }
    }

    private static <T> void route(StubServices neighbours, String path, Class<T> type, Consumer<T> receiver) {
        neighbours.on(path, call -> {
            receiver.accept(Json.STRICT.treeToValue(call.body(), type));
            return null;
        });
    }

    private Map<String, Long> of(UUID playerId) {
        return balances.computeIfAbsent(playerId, ignored -> new HashMap<>());
    }
}
