package dev.meanwhile.internal.host.ownership;

import dev.meanwhile.internal.host.ownership.LeaseStore.Load;
import dev.meanwhile.internal.host.runtime.HostRuntime;
import dev.meanwhile.internal.platform.problems.Problem;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** The lease by which this replica owns worlds. It stops trusting the lease well before others may take them over. */
@Component
public class ReplicaLease {
    /** @param renewedNanos when the renewal was sent, which is no later than the database counts from */
    private record Lease(UUID id, long renewedNanos) {}

    private static final Logger log = LoggerFactory.getLogger(ReplicaLease.class);
    private static final long LEAST_PATIENCE_MILLIS = 1000;

    private final LeaseStore store;
    private final NodeSettings settings;
    private final HostRuntime runtime;
    private final Counter losses;
    private volatile @Nullable Lease lease;
    private volatile boolean draining;
    private volatile Load others = new Load(0, 0);
    private Supplier<Load> load = () -> new Load(0, 0);
    private Runnable reborn = () -> {};

    ReplicaLease(LeaseStore store, NodeSettings settings, HostRuntime runtime, MeterRegistry meters) {
        this.store = store;
        this.settings = settings;
        this.runtime = runtime;
        losses = meters.counter("meanwhile.lease.losses");
        runtime.every(settings.lease().dividedBy(5), "renew this replica's lease", this::renew);
        runtime.every(
                settings.lease().dividedBy(15), "remove dead replicas", () -> store.deleteSilentFor(settings.lease()));
    }

    /** @param onRebirth runs when this replica was taken for dead and has registered under a new id */
    public synchronized void register(Supplier<Load> currentLoad, Runnable onRebirth) {
        load = currentLoad;
        reborn = onRebirth;
        insert();
    }

    /** The id to own things by, or a 503 while the lease cannot be trusted. */
    public UUID id() {
        Lease current = lease;
        if (current == null || !isLeased()) {
            throw Problem.unavailable(
                    "database_unavailable", "This server is out of touch with the database. Try again.");
        }
        return current.id();
    }

    public boolean isLeased() {
        Lease current = lease;
        return current != null && holds(current.id());
    }

    /** Whether no other replica can have taken over what was claimed under this id. */
    public boolean holds(UUID id) {
        Lease current = lease;
        return current != null
                && current.id().equals(id)
                && runtime.nanoTime() - current.renewedNanos()
                        < settings.lease().toNanos() * 2 / 3;
    }

    /** How long an answer from another replica is worth waiting for: once its lease is over, its worlds are free. */
    public Duration patienceWith(long silentMillis) {
        return Duration.ofMillis(Math.max(settings.lease().toMillis() - silentMillis, LEAST_PATIENCE_MILLIS));
    }

    public boolean draining() {
        return draining;
    }

    /** Of all replicas together; the others' share is as old as the last renewal. */
    public Load totalLoad() {
        Load own = load.get();
        Load rest = others;
        return new Load(own.sockets() + rest.sockets(), own.worlds() + rest.worlds());
    }

    /** @see LeaseStore#another */
    public Optional<String> another(String type, int stateVersion) {
        return store.another(id(), type, stateVersion);
    }

    public void startDraining() {
        draining = true;
        renew();
    }

    /** Gives up everything that this replica owns. */
    public synchronized void retire() {
        Lease last = lease;
        lease = null;
        if (last != null) {
            store.delete(last.id());
        }
    }

    private synchronized void renew() {
        Lease current = lease;
        if (current == null) {
            return;
        }
        long sent = runtime.nanoTime();
        if (store.renew(current.id(), draining, load.get())) {
            lease = new Lease(current.id(), sent);
        } else {
            log.warn("This replica was taken for dead, and registers again");
            losses.increment();
            insert();
            reborn.run();
        }
        others = store.loadOfOthers(id());
    }

    private void insert() {
        var fresh = new Lease(runtime.newId(), runtime.nanoTime());
        store.insert(fresh.id(), draining);
        lease = fresh;
    }
}
