package dev.meanwhile.internal.host.store;

import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.idempotency.Outcome;
import dev.meanwhile.internal.platform.players.Refund;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * All that running worlds read from the database and write to it. A replica that has been taken for dead gets a 503 for
 * an insert or a claim, and adopts nothing.
 */
public interface WorldStore {

    /**
     * @param ownerUrl null if no replica owns it
     * @param ownerSilentMillis since the owner renewed its lease
     */
    record Location(
            String type,
            boolean stored,
            boolean finished,
            int stateVersion,
            @Nullable UUID owner,
            @Nullable String ownerUrl,
            long ownerSilentMillis) {}

    /** A fencing token: the right to write one world, until another claim. */
    record Claim(UUID id, UUID owner, long epoch) {}

    record Stored(long epoch, byte[] state, Instant updatedAt, int replayParts) {}

    /** A state, with everything that it caused. */
    record Commit(
            Claim claim,
            byte[] state,
            Instant wakeAt,
            boolean snapshotFirst,
            int replayPart,
            Report report,
            Map<IdempotencyKey, Outcome> outcomes,
            List<Payment> payments) {}

    Optional<Location> find(UUID id);

    /** Call it in a transaction. A stored world starts unowned, and any other belongs to the replica that runs it. */
    void insert(World world, UUID replica, Instant wakeAt, Report first);

    void delete(UUID id);

    /** Empty if another replica owns the world, or stored it in a newer version than these rules read. */
    Optional<Claim> claim(UUID id, WorldType type, UUID replica);

    Optional<Stored> read(UUID id);

    List<String> invitedTo(UUID id);

    /** Throws a 422 if the key came before with another request. */
    Optional<Outcome> outcomeOf(IdempotencyKey key);

    /** All of it or, with a 503, none of it. */
    void commit(Commit commit);

    void release(Claim claim);

    /** Writes its listing, with the seats, and sends its messages. Call it in a transaction. */
    void announce(Report report);

    void appendReplay(UUID id, int part, byte[] lines, boolean last);

    /** Leaves the seats as they are. */
    void list(UUID id, Listing listing);

    /** An unstored room is wherever it says it is, even after its replica was taken for dead. */
    void adopt(UUID id, UUID replica);

    /** Until it is next listed. */
    void stopMatching(UUID id);

    /** Stores a refund that goes out after the delay, unless it is cancelled first. */
    long holdRefund(Refund refund, Duration delay);

    /** False if it may have gone out already. */
    boolean cancelRefund(long refund);

    /** Harmless for one that was cancelled. */
    void sendRefund(long refund);

    /** Cancels its refund and reports the spending, in the transaction of what it bought. False if it is too late. */
    boolean keep(Payment payment);
}
