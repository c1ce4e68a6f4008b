package dev.meanwhile.internal.host.running;

import dev.meanwhile.engine.internal.protocol.CloseCode;
import dev.meanwhile.internal.host.ownership.ReplicaLease;
import dev.meanwhile.internal.host.sockets.Connections;
import dev.meanwhile.internal.platform.Chores;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** A replica's time in service: it registers once it can be called, and drains while it still can be. */
@Component
class ReplicaLifecycle implements SmartLifecycle {
    private static final Logger log = LoggerFactory.getLogger(ReplicaLifecycle.class);
    private static final Duration TO_UNLOAD = Duration.ofSeconds(10);

    private final Host host;
    private final Connections connections;
    private volatile boolean running;

    ReplicaLifecycle(Host host, Connections connections, Chores chores) {
        this.host = host;
        this.connections = connections;
        chores.every(Duration.ofMillis(500), "check the lease", this::dropUnleased);
    }

    @Override
    public void start() {
        host.replica()
                .register(
                        () -> new ReplicaLease.Load(
                                connections.count(), host.loaded().all().size()),
                        this::relist);
        running = true;
    }

    @Override
    public void stop() {
        running = false;
        attempt(host.replica()::startDraining);
        unloadStored();
        // Even a match with nobody connected: its players have their seats, and may be on their way back.
        waitUntil(host.settings().drain(), () -> host.loaded().all().stream().noneMatch(this::isPlayable));
        waitUntil(TO_UNLOAD, () -> {
            host.loaded().all().forEach(HostedWorld::unload);
            return host.loaded().all().isEmpty() && connections.count() == 0;
        });
        attempt(host.writeBehind()::flush);
        attempt(host.replica()::retire);
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    private boolean isPlayable(HostedWorld world) {
        return world instanceof LiveWorld && !host.watchdog().isStalled(world);
    }

    private void relist() {
        UUID replica = host.replica().id();
        for (HostedWorld world : host.loaded().all()) {
            if (world instanceof LiveWorld room) {
                room.relist(replica);
            }
        }
        dropStored();
    }

    private void dropUnleased() {
        if (running && !host.replica().isLeased()) {
            dropStored();
        }
    }

    private void unloadStored() {
        host.loaded().all().stream().filter(StoredWorld.class::isInstance).forEach(HostedWorld::unload);
    }

    private void dropStored() {
        unloadStored();
        // A writer closes its sockets when it unloads, but it may be stuck on the database that is out of reach.
        connections.close(StoredWorld.class::isInstance, CloseCode.JOIN_AGAIN);
    }

    private static void attempt(Runnable step) {
        try {
            step.run();
        } catch (RuntimeException e) {
            log.warn("Stopping without the database, so others take over when the lease ends: {}", e.getMessage());
        }
    }

    private static void waitUntil(Duration limit, BooleanSupplier done) {
        long deadline = System.nanoTime() + limit.toNanos();
        while (!done.getAsBoolean() && System.nanoTime() - deadline < 0) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(50));
        }
    }
}
