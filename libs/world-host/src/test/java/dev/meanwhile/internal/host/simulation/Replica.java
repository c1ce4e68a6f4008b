package dev.meanwhile.internal.host.simulation;

import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.ReplicaLifecycle;
import dev.meanwhile.internal.host.ownership.LeaseStore;
import dev.meanwhile.internal.host.routing.Peers;
import dev.meanwhile.internal.host.routing.WorldFactory;
import dev.meanwhile.internal.host.routing.WorldRouter;
import dev.meanwhile.internal.host.runtime.HostRuntime;
import dev.meanwhile.internal.host.simulation.FaultInjector.Link;
import dev.meanwhile.internal.host.sockets.Sockets;
import dev.meanwhile.internal.host.store.WorldStore;
import dev.meanwhile.internal.host.store.WorldTypes;
import dev.meanwhile.internal.host.world.Input;
import dev.meanwhile.internal.platform.assets.ServedAssets;
import dev.meanwhile.internal.platform.players.AccountClient;
import dev.meanwhile.internal.platform.problems.Problems;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.composite.CompositeMeterRegistry;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.UUID;
import java.util.function.Supplier;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.transaction.support.SimpleTransactionStatus;
import org.springframework.transaction.support.TransactionCallback;
import org.springframework.transaction.support.TransactionOperations;
import org.springframework.util.ReflectionUtils;

/** One process: the real host, wired to simulated threads, clocks, sockets and neighbours. */
final class Replica {
    private final Cluster cluster;
    private final String url;
    private final SimulatedRuntime runtime;
    private final WorldRouter router;
    private final WorldFactory factory;
    private final ReplicaLifecycle lifecycle;
    private final TransactionOperations transactions = new Transactions();
    private boolean started;
    private boolean inTransaction;
    private boolean stopping;
    private int stalls;
    private int cutOffs;

    Replica(Cluster cluster, String url) {
        this.cluster = cluster;
        this.url = url;
        runtime = new SimulatedRuntime(cluster.events, cluster.dice);
        var host = new Wiring()
                .with(HostRuntime.class, runtime)
                .with(WorldStore.class, remote(WorldStore.class, cluster.worlds, Link.DATABASE))
                .with(LeaseStore.class, remote(LeaseStore.class, cluster.leases.storeAt(url), Link.DATABASE))
                .with(TransactionOperations.class, transactions)
                .with(AccountClient.class, remote(AccountClient.class, cluster.ledger, Link.HTTP))
                .with(Peers.class, remote(Peers.class, this::forward, Link.HTTP))
                .with(Sockets.class, new SimulatedSockets(cluster, runtime))
                .with(WorldTypes.class, Logbook.TYPES)
                .with(ServedAssets.class, null)
                .with(MeterRegistry.class, new CompositeMeterRegistry())
                .with(ApplicationEventPublisher.class, event -> {});
        router = host.get(WorldRouter.class);
        factory = host.get(WorldFactory.class);
        lifecycle = host.get(ReplicaLifecycle.class);
    }

    void start() {
        lifecycle.start();
        started = true;
    }

    WorldRouter router() {
        return router;
    }

    UUID create(WorldType type, UUID founder) {
        World world = factory.start(type, Logbook.player(founder));
        return transactions.execute(transaction -> factory.establish(world));
    }

    String admit(UUID world, UUID player) {
        return router.admit(world, Logbook.player(player), true, new Input.Device(player, null));
    }

    void after(Duration delay, Runnable action) {
        runtime.after(delay, action);
    }

    boolean isAlive() {
        return runtime.isAlive();
    }

    boolean isCutOff() {
        return cutOffs > 0;
    }

    /** A drain takes locks that a stalled thread may hold, and here all threads are one. */
    boolean canSuffer(Fault fault) {
        return stopping ? fault == Fault.FREEZE : fault != Fault.RESTART || stalls == 0;
    }

    /** Returns when it is over. */
    void standStill(Fault how, Duration length) {
        if (how == Fault.FREEZE) {
            runtime.freeze(length);
            return;
        }
        int cut = how == Fault.CUT_OFF ? 1 : 0;
        stalls++;
        cutOffs += cut;
        cluster.events.pause(length);
        stalls--;
        cutOffs -= cut;
    }

    void crash(Duration downFor, Runnable whenReplaced) {
        runtime.kill();
        cluster.events.after(downFor, () -> {
            cluster.startReplica(url);
            whenReplaced.run();
        });
    }

    void restart(Runnable whenReplaced) {
        stopping = true;
        runtime.after(Duration.ZERO, () -> {
            lifecycle.stop();
            crash(cluster.dice.millis(0, 3000), whenReplaced);
        });
    }

    @Override
    public String toString() {
        return url;
    }

    private byte[] forward(String to, UUID id, Peers.Forwarded forwarded, Duration patience) {
        Replica peer = cluster.replicaAt(to);
        Supplier<byte[]> route = () -> peer.router.ask(id, forwarded.request(), forwarded.hops());
        if (peer.runtime.isFrozen()) {
            // The call waits in its socket, and nobody waits for the answer by the time of the thaw.
            peer.after(Duration.ZERO, () -> cluster.faults.unheard(route));
            cluster.events.await(() -> false, patience);
        } else if (peer.isAlive()) {
            try {
                byte[] answer = route.get();
                if (peer.isAlive()) {
                    return answer;
                }
            } catch (RuntimeException e) {
                throw Problems.of(e);
            }
        }
        throw Link.HTTP.failure();
    }

    private <T> T remote(Class<T> type, T target, Link link) {
        InvocationHandler handler = (proxy, method, arguments) -> {
            Supplier<Object> work = () -> ReflectionUtils.invokeMethod(method, target, arguments);
            if (!started || inTransaction) {
                return work.get();
            }
            String name = method.getName();
            return cluster.faults.call(this, name.equals("commit") ? Link.COMMIT : link, name, work);
        };
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
    }

    /** A transaction is one call: faults come before it or after it. */
    private final class Transactions implements TransactionOperations {
        @Override
        public <T> T execute(TransactionCallback<T> statements) {
            return cluster.faults.call(Replica.this, Link.DATABASE, "transaction", () -> {
                inTransaction = true;
                try {
                    return statements.doInTransaction(new SimpleTransactionStatus());
                } finally {
                    inTransaction = false;
                }
            });
        }
    }
}
