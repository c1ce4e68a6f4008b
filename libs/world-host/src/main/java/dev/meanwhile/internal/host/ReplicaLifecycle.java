package dev.meanwhile.internal.host;

import dev.meanwhile.engine.internal.Policy;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.protocol.CloseCode;
import dev.meanwhile.internal.host.ownership.LeaseStore;
import dev.meanwhile.internal.host.ownership.ReplicaLease;
import dev.meanwhile.internal.host.runtime.HostRuntime;
import dev.meanwhile.internal.host.sockets.Sockets;
import dev.meanwhile.internal.host.store.WriteBehindQueue;
import dev.meanwhile.internal.host.world.HostedWorld;
import dev.meanwhile.internal.host.world.Input;
import dev.meanwhile.internal.host.world.Watchdog;
import dev.meanwhile.internal.host.world.WorldRegistry;
import dev.meanwhile.internal.host.world.WorldSettings;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.SmartLifecycle;
import org.springframework.stereotype.Component;

/** A replica's time in service: it registers once it can be called, and drains while it still can be. */
@Component
public class ReplicaLifecycle implements SmartLifecycle {
    private static final Logger log = LoggerFactory.getLogger(ReplicaLifecycle.class);
    private static final Duration TO_UNLOAD = Duration.ofSeconds(10);

    private final ReplicaLease lease;
    private final WorldRegistry registry;
    private final Sockets sockets;
    private final Watchdog watchdog;
    private final WriteBehindQueue writeBehind;
    private final WorldSettings settings;
    private final HostRuntime runtime;
    private volatile boolean running;

    ReplicaLifecycle(
            ReplicaLease lease,
            WorldRegistry registry,
            Sockets sockets,
            Watchdog watchdog,
            WriteBehindQueue writeBehind,
            WorldSettings settings,
            HostRuntime runtime) {
        this.lease = lease;
        this.registry = registry;
        this.sockets = sockets;
        this.watchdog = watchdog;
        this.writeBehind = writeBehind;
        this.settings = settings;
        this.runtime = runtime;
        runtime.every(Duration.ofMillis(500), "check the lease", this::dropUnleased);
    }

    @Override
    public void start() {
        lease.register(() -> new LeaseStore.Load(sockets.count(), registry.all().size()), this::relist);
        running = true;
    }

    @Override
    public void stop() {
        running = false;
        attempt(lease::startDraining);
        unload(type -> type.has(Policy.DRAIN_HANDS_OVER));
        // Even a match with nobody connected: its players have their seats, and may be on their way back.
        waitUntil(settings.drain(), () -> registry.all().stream().noneMatch(this::isPlayable));
        waitUntil(TO_UNLOAD, () -> {
            registry.all().forEach(HostedWorld::unload);
            return registry.all().isEmpty() && sockets.count() == 0;
        });
        attempt(writeBehind::flush);
        attempt(lease::retire);
    }

    @Override
    public boolean isRunning() {
        return running;
    }

    private boolean isPlayable(HostedWorld world) {
        return !world.type.has(Policy.DRAIN_HANDS_OVER) && !watchdog.isStalled(world);
    }

    private void relist() {
        var adopted = new Input.Adopted(lease.id());
        registry.all().stream().filter(world -> !world.type.stored()).forEach(world -> world.tell(adopted));
        dropStored();
    }

    private void dropUnleased() {
        if (running && !lease.isLeased()) {
            dropStored();
        }
    }

    private void unload(Predicate<WorldType> which) {
        registry.all().stream().filter(world -> which.test(world.type)).forEach(HostedWorld::unload);
    }

    private void dropStored() {
        unload(WorldType::stored);
        // A writer closes its sockets when it unloads, but it may be stuck on the database that is out of reach.
        sockets.close(handler -> handler instanceof HostedWorld world && world.type.stored(), CloseCode.JOIN_AGAIN);
    }

    private static void attempt(Runnable step) {
        try {
            step.run();
        } catch (RuntimeException e) {
            log.warn("Stopping without the database, so others take over when the lease ends: {}", e.getMessage());
        }
    }

    private void waitUntil(Duration limit, BooleanSupplier done) {
        long deadline = runtime.nanoTime() + limit.toNanos();
        while (!done.getAsBoolean() && runtime.nanoTime() - deadline < 0) {
            runtime.sleep(Duration.ofMillis(50));
        }
    }
}
