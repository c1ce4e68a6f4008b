package dev.meanwhile.internal.host.ownership;

import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.host.Kind;
import dev.meanwhile.internal.platform.Chores;
import dev.meanwhile.internal.platform.games.InstalledGames;
import dev.meanwhile.internal.platform.problems.Problem;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.env.Environment;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** This instance's row in {@code replica}. Death is judged by the database's clock alone. */
@Component
public class ReplicaLease {
    public record Load(int sockets, int worlds) {}

    /** @param renewedNanos when the renewal was sent, which is no later than the database counts from */
    private record Lease(UUID id, long renewedNanos) {}

    private static final Logger log = LoggerFactory.getLogger(ReplicaLease.class);
    private static final long LEAST_PATIENCE_MILLIS = 1000;

    private final JdbcClient jdbc;
    private final NodeSettings settings;
    private final Environment environment;
    private final String reads;
    private final Counter losses;
    private volatile @Nullable Lease lease;
    private volatile boolean draining;
    private volatile Load others = new Load(0, 0);
    private Supplier<Load> load = () -> new Load(0, 0);
    private Runnable reborn = () -> {};

    ReplicaLease(
            JdbcClient jdbc,
            NodeSettings settings,
            Environment environment,
            Kind kind,
            InstalledGames games,
            Chores chores,
            MeterRegistry meters) {
        this.jdbc = jdbc;
        this.settings = settings;
        this.environment = environment;
        reads = Json.STRICT.writeValueAsString(kind.types(games).values().stream()
                .collect(Collectors.toMap(WorldType::name, type -> type.rules().stateVersion())));
        losses = meters.counter("meanwhile.lease.losses");
        chores.every(settings.lease().dividedBy(5), "renew this replica's lease", this::renew);
        chores.every(settings.lease().dividedBy(15), "remove dead replicas", this::reap);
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
                && System.nanoTime() - current.renewedNanos() < settings.lease().toNanos() * 2 / 3;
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

    /** Another replica that takes new work and whose code can read this state. */
    public Optional<String> another(String type, int stateVersion) {
        return jdbc.sql("""
                        select url from replica where id <> ? and not draining and (reads ->> ?)::int >= ?
                        order by random() limit 1""")
                .params(id(), type, stateVersion)
                .query(String.class)
                .optional();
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
            jdbc.sql("delete from replica where id = ?").param(last.id()).update();
        }
    }

    private synchronized void renew() {
        Lease current = lease;
        if (current == null) {
            return;
        }
        long sent = System.nanoTime();
        Load own = load.get();
        int renewed = jdbc.sql(
                        "update replica set renewed_at = now(), draining = ?, sockets = ?, worlds = ? where id = ?")
                .params(draining, own.sockets(), own.worlds(), current.id())
                .update();
        if (renewed == 1) {
            lease = new Lease(current.id(), sent);
        } else {
            log.warn("This replica was taken for dead, and registers again");
            losses.increment();
            insert();
            reborn.run();
        }
        others = jdbc.sql("""
                        select coalesce(sum(sockets), 0)::int as sockets, coalesce(sum(worlds), 0)::int as worlds
                        from replica where id <> ?""").param(id()).query(Load.class).single();
    }

    private void insert() {
        var fresh = new Lease(UUID.randomUUID(), System.nanoTime());
        String url = settings.address("http", environment.getRequiredProperty("local.server.port", Integer.class));
        jdbc.sql("insert into replica (id, url, reads, draining) values (?, ?, ?::jsonb, ?)")
                .params(fresh.id(), url, reads, draining)
                .update();
        lease = fresh;
    }

    private void reap() {
        jdbc.sql("delete from replica where renewed_at < now() - ? * interval '1 millisecond'")
                .param(settings.lease().toMillis())
                .update();
    }
}
