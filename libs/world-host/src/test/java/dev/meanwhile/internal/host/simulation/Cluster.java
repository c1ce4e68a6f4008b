package dev.meanwhile.internal.host.simulation;

import dev.meanwhile.internal.host.store.WorldStore;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.problems.Problems;
import dev.meanwhile.internal.testing.FakeLedger;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Three replicas behind a balancer, their database, and the ledger. */
final class Cluster {
    static final int REPLICAS = 3;

    final EventQueue events;
    final Dice dice;
    final History history;
    final FaultInjector faults;
    final InMemoryLeases leases;
    final InMemoryOutbox outbox;
    final WorldStore worlds;
    final FakeLedger ledger = new FakeLedger();
    /** Sockets that have a URL and have not been dialled. */
    final Map<String, SimulatedSockets.Socket> tickets = new HashMap<>();

    private final Map<String, Replica> replicas = new TreeMap<>();

    Cluster(EventQueue events, Dice dice, History history) {
        this.events = events;
        this.dice = dice;
        this.history = history;
        faults = new FaultInjector(events, dice, history);
        leases = new InMemoryLeases(events::now);
        outbox = new InMemoryOutbox(events::now);
        worlds = new AuditedWorldStore(leases, outbox, events::now, history);
    }

    void start() {
        for (int i = 1; i <= REPLICAS; i++) {
            startReplica("replica-" + i);
        }
        relayOutbox();
    }

    /** A new process, which has the address of the one before it. */
    void startReplica(String url) {
        var replica = new Replica(this, url);
        replicas.put(url, replica);
        replica.start();
    }

    Replica replicaAt(String url) {
        return replicas.get(url);
    }

    /** The balancer knows of a crash, but not of a freeze. */
    Replica anyReplica() {
        return dice.oneOf(replicas.values().stream().filter(Replica::isAlive).toList());
    }

    Duration latency() {
        return dice.millis(1, 10);
    }

    /** A client's call. Exactly one of the two callbacks runs, however often the call arrives. */
    <T> void request(String what, Function<Replica, T> route, Consumer<T> answered, Consumer<Problem> failed) {
        var outcome = new CompletableFuture<T>();
        outcome.whenComplete((answer, problem) -> events.after(Duration.ZERO, () -> {
            if (problem == null) {
                answered.accept(answer);
            } else {
                failed.accept((Problem) problem);
            }
        }));
        events.after(Client.PATIENCE, () -> {
            if (!outcome.isDone()) {
                outcome.completeExceptionally(FaultInjector.Link.HTTP.failure());
            }
        });
        Replica replica = anyReplica();
        Runnable arrival = () -> {
            Runnable reply = handle(what, () -> route.apply(replica), outcome);
            if (replica.isAlive() && !faults.strikes(Fault.UNACKNOWLEDGED, what)) {
                events.after(latency(), reply);
            }
        };
        if (!faults.strikes(Fault.LOST, what)) {
            replica.after(faults.strikes(Fault.LATE, what) ? faults.lateness() : latency(), arrival);
        }
        if (faults.strikes(Fault.REPEATED, what)) {
            replica.after(faults.lateness(), arrival);
        }
    }

    private <T> Runnable handle(String what, Supplier<T> route, CompletableFuture<T> outcome) {
        try {
            T answer = route.get();
            return () -> outcome.complete(answer);
        } catch (RuntimeException e) {
            Problem problem = Problems.of(e);
            history.note(what + " gets " + problem.code());
            if (problem.status() != 409 && problem.status() != 503) {
                history.broken("a " + problem.status() + ": " + what + " got " + problem.code());
            }
            return () -> outcome.completeExceptionally(problem);
        }
    }

    /** Delivers each message at least once. */
    private void relayOutbox() {
        outbox.relay(message -> {
            if (faults.strikes(Fault.LOST, "a delivery")) {
                return false;
            }
            ledger.receive(message);
            return !faults.strikes(Fault.UNACKNOWLEDGED, "a delivery");
        });
        events.after(dice.millis(0, 1000), this::relayOutbox);
    }
}
