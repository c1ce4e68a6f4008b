package dev.meanwhile.internal.host.simulation;

import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.world.Storage;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.store.Listing;
import dev.meanwhile.internal.host.store.Payment;
import dev.meanwhile.internal.host.store.Report;
import dev.meanwhile.internal.host.store.WorldStore;
import dev.meanwhile.internal.platform.idempotency.Idempotency;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.idempotency.Outcome;
import dev.meanwhile.internal.platform.players.Refund;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;

/** Keeps what running worlds read back, and so no seats, snapshots or replays. It passes {@link StoreContract}. */
class InMemoryWorldStore implements WorldStore {
    private static final class Row {
        private WorldType type;
        private UUID owner;
        private long epoch;
        private byte[] state;
        private Instant updatedAt;
        private boolean finished;
        private int replayParts;
        private List<String> invited = List.of();
    }

    private record KeyName(String scope, String key) {
        KeyName(IdempotencyKey key) {
            this(key.scope(), key.key());
        }
    }

    private record Decision(IdempotencyKey key, Outcome outcome) {}

    private final Map<UUID, Row> rows = new HashMap<>();
    private final Map<KeyName, Decision> decisions = new HashMap<>();
    private final InMemoryLeases leases;
    private final InMemoryOutbox outbox;
    private final InstantSource clock;

    InMemoryWorldStore(InMemoryLeases leases, InMemoryOutbox outbox, InstantSource clock) {
        this.leases = leases;
        this.outbox = outbox;
        this.clock = clock;
    }

    @Override
    public Optional<Location> find(UUID id) {
        return row(id).map(row -> {
            Optional<InMemoryLeases.Row> lease = leases.find(row.owner);
            return new Location(
                    row.type.name(),
                    row.type.stored(),
                    row.finished,
                    row.type.rules().stateVersion(),
                    ownerOf(row),
                    lease.map(InMemoryLeases.Row::url).orElse(null),
                    lease.map(held -> held.renewedAt().until(clock.instant(), ChronoUnit.MILLIS))
                            .orElse(0L));
        });
    }

    @Override
    public void insert(World world, UUID replica, Instant wakeAt, Report first) {
        var row = new Row();
        row.type = world.type();
        row.owner = row.type.stored() ? null : registered(replica);
        row.state = row.type.stored() ? Storage.save(world) : null;
        row.updatedAt = clock.instant();
        rows.put(first.id(), row);
        write(first, 0);
    }

    @Override
    public void delete(UUID id) {
        rows.remove(id);
    }

    @Override
    public Optional<Claim> claim(UUID id, WorldType type, UUID replica) {
        return row(id).filter(row -> ownerOf(row) == null || replica.equals(row.owner))
                .filter(row -> row.type.rules().stateVersion() <= type.rules().stateVersion())
                .map(row -> {
                    row.owner = registered(replica);
                    return new Claim(id, replica, ++row.epoch);
                });
    }

    @Override
    public Optional<Stored> read(UUID id) {
        return row(id).filter(row -> row.type.stored())
                .map(row -> new Stored(row.epoch, row.state, row.updatedAt, row.replayParts));
    }

    @Override
    public List<String> invitedTo(UUID id) {
        return row(id).map(row -> row.invited).orElse(List.of());
    }

    @Override
    public Optional<Outcome> outcomeOf(IdempotencyKey key) {
        Decision earlier = decisions.get(new KeyName(key));
        if (earlier != null && !earlier.key().equals(key)) {
            throw Idempotency.reused();
        }
        return Optional.ofNullable(earlier).map(Decision::outcome);
    }

    @Override
    public void commit(Commit commit) {
        if (!isCurrent(commit.claim())) {
            throw Logbook.TYPES.moving();
        }
        if (!commit.payments().stream().map(Payment::refund).allMatch(outbox::canCancel)) {
            throw Problem.unavailable("payment_expired", "The payment took too long and was given back.");
        }
        if (commit.outcomes().keySet().stream().map(KeyName::new).anyMatch(decisions::containsKey)) {
            throw Logbook.TYPES.moving();
        }
        Row row = rows.get(commit.claim().id());
        row.type = commit.report().type();
        row.state = commit.state();
        row.updatedAt = clock.instant();
        commit.payments().forEach(this::keep);
        commit.outcomes().forEach((key, outcome) -> decisions.put(new KeyName(key), new Decision(key, outcome)));
        write(commit.report(), commit.replayPart());
    }

    @Override
    public void release(Claim claim) {
        if (isCurrent(claim)) {
            rows.get(claim.id()).owner = null;
        }
    }

    @Override
    public void announce(Report report) {
        if (report.listing() != null) {
            list(report.id(), report.listing());
            row(report.id()).ifPresent(row -> row.invited = report.listing().invitedIds());
        }
        report.messages().forEach(message -> outbox.add(message, Duration.ZERO));
    }

    @Override
    public void appendReplay(UUID id, int part, byte[] lines, boolean last) {
        row(id).ifPresent(row -> row.replayParts = Math.max(row.replayParts, part + 1));
    }

    @Override
    public void list(UUID id, Listing listing) {
        row(id).ifPresent(row -> row.finished = listing.finished());
    }

    @Override
    public void adopt(UUID id, UUID replica) {
        row(id).filter(row -> leases.find(replica).isPresent()).ifPresent(row -> {
            row.owner = replica;
            row.finished = false;
        });
    }

    /** Only matchmaking would notice. */
    @Override
    public void stopMatching(UUID id) {}

    @Override
    public long holdRefund(Refund refund, Duration delay) {
        return outbox.add(refund, delay);
    }

    @Override
    public boolean cancelRefund(long refund) {
        return outbox.cancel(refund);
    }

    @Override
    public void sendRefund(long refund) {
        outbox.release(refund);
    }

    @Override
    public boolean keep(Payment payment) {
        return cancelRefund(payment.refund());
    }

    /** The fence. */
    private boolean isCurrent(Claim claim) {
        Row row = rows.get(claim.id());
        return row != null && claim.owner().equals(ownerOf(row)) && claim.epoch() == row.epoch;
    }

    private void write(Report report, int replayPart) {
        if (!report.replay().isEmpty()) {
            appendReplay(report.id(), replayPart, new byte[0], false);
        }
        announce(report);
    }

    private UUID ownerOf(Row row) {
        return leases.find(row.owner).isPresent() ? row.owner : null;
    }

    private UUID registered(UUID replica) {
        if (leases.find(replica).isEmpty()) {
            throw Problem.unavailable("database_unavailable", "This server was taken for dead.");
        }
        return replica;
    }

    private Optional<Row> row(UUID id) {
        return Optional.ofNullable(rows.get(id));
    }
}
