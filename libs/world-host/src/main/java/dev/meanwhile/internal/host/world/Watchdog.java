package dev.meanwhile.internal.host.world;

import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.runtime.HostRuntime;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.availability.AvailabilityChangeEvent;
import org.springframework.boot.availability.LivenessState;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.stereotype.Component;

/**
 * Notices rules that do not return. Java cannot stop their thread, so it logs where they are, keeps new work away from
 * them, and in the end fails the liveness probe.
 */
@Component
public class Watchdog {
    /** A thread's time in one world. Apart from {@link #end}, only the watchdog's own thread touches it. */
    public final class Watch {
        private final Thread thread = Thread.currentThread();
        private final WorldType type;
        private final @Nullable HostedWorld world;
        private @Nullable Instant stillSince;
        private long progress;

        private Watch(WorldType type, @Nullable HostedWorld world) {
            this.type = type;
            this.world = world;
        }

        public void end() {
            watches.remove(thread);
        }

        /** For how long it has been seen in the rules, with nothing done. */
        private Duration sample(Instant now) {
            long reached = world == null ? 0 : world.progress();
            if (stillSince == null || reached != progress || !isInRules(thread)) {
                stillSince = now;
                progress = reached;
            }
            return Duration.between(stillSince, now);
        }

        private Optional<ScheduledExecutorService> loop() {
            return Optional.ofNullable(world).map(HostedWorld::loop);
        }

        private boolean blocks(HostedWorld other) {
            return other.equals(world)
                    || loop().filter(loop -> loop.equals(other.loop())).isPresent();
        }
    }

    private static final Logger log = LoggerFactory.getLogger(Watchdog.class);
    private static final Duration STALLED_AFTER = Duration.ofSeconds(5);
    private static final String HOST = Watchdog.class.getPackageName().replaceFirst("\\w+$", "");

    private final Map<Thread, Watch> watches = new ConcurrentHashMap<>();
    private final HostRuntime runtime;
    private final Duration limit;
    private final WorldRegistry registry;
    private final ApplicationEventPublisher events;
    private volatile List<Watch> stalled = List.of();
    private boolean broken;

    Watchdog(
            HostRuntime runtime,
            WorldSettings settings,
            WorldRegistry registry,
            ApplicationEventPublisher events,
            MeterRegistry meters) {
        this.runtime = runtime;
        this.limit = settings.stallLimit();
        this.registry = registry;
        this.events = events;
        Gauge.builder("meanwhile.rules.stalled", () -> stalled.size()).register(meters);
        runtime.every(Duration.ofMillis(500), "look for rules that do not return", this::look);
    }

    /** @param world null for one that is only starting */
    public Watch watch(WorldType type, @Nullable HostedWorld world) {
        var watch = new Watch(type, world);
        watches.put(watch.thread, watch);
        return watch;
    }

    /** Whether its own rules are stuck, or those of a room on its event loop. */
    public boolean isStalled(HostedWorld world) {
        List<Watch> all = stalled;
        return !all.isEmpty() && all.stream().anyMatch(watch -> watch.blocks(world));
    }

    private void look() {
        Instant now = runtime.now();
        List<Watch> before = stalled;
        List<Watch> found = watches.values().stream()
                .filter(watch -> watch.sample(now).compareTo(STALLED_AFTER) >= 0)
                .toList();
        runtime.avoidLoops(
                found.stream().flatMap(watch -> watch.loop().stream()).collect(Collectors.toSet()));
        stalled = found;
        found.stream().filter(watch -> !before.contains(watch)).forEach(this::report);
        setBroken(found.stream().anyMatch(watch -> watch.sample(now).compareTo(limit) >= 0));
    }

    private void report(Watch watch) {
        var stack = new Throwable("The stack of " + watch.thread.getName());
        stack.setStackTrace(watch.thread.getStackTrace());
        Object where = watch.world == null ? "a new game" : watch.world.id;
        log.error(
                "The rules of {} have not returned for {} s in {}",
                watch.type.name(),
                STALLED_AFTER.toSeconds(),
                where,
                stack);
        registry.all().stream().filter(watch::blocks).forEach(HostedWorld::stalled);
    }

    private void setBroken(boolean now) {
        if (now != broken) {
            broken = now;
            log.warn(
                    now
                            ? "Failing the liveness probe, since rules are stuck"
                            : "The rules that were stuck have returned");
            AvailabilityChangeEvent.publish(events, this, now ? LivenessState.BROKEN : LivenessState.CORRECT);
        }
    }

    /** As opposed to waiting for the database or a neighbour, which no restart would mend. */
    private static boolean isInRules(Thread thread) {
        String engine = World.class.getPackageName();
        return Arrays.stream(thread.getStackTrace())
                .map(StackTraceElement::getClassName)
                .filter(name -> name.startsWith(engine) || name.startsWith(HOST))
                .findFirst()
                .filter(innermost -> innermost.startsWith(engine))
                .isPresent();
    }
}
