package dev.meanwhile.internal.host.world;

import dev.meanwhile.internal.platform.problems.Problem;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Collection;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The worlds in this replica's memory: at most one per id. */
@Component
public class WorldRegistry {
    private final Map<UUID, HostedWorld> worlds = new ConcurrentHashMap<>();
    private final Map<HostedWorld, Runnable> lackingProfiles = new ConcurrentHashMap<>();
    private final int max;

    WorldRegistry(WorldSettings settings, MeterRegistry meters) {
        max = settings.max();
        Gauge.builder("meanwhile.worlds.loaded", worlds::size).register(meters);
    }

    public @Nullable HostedWorld get(UUID id) {
        return worlds.get(id);
    }

    public HostedWorld getOrAdd(UUID id, Supplier<HostedWorld> fresh) {
        if (worlds.size() >= max) {
            throw Problem.unavailable("busy", "This server has its " + max + " games loaded. Try again.");
        }
        return worlds.computeIfAbsent(id, ignored -> fresh.get());
    }

    public void remove(HostedWorld world) {
        worlds.remove(world.id, world);
        lackingProfiles.remove(world);
    }

    public Collection<HostedWorld> all() {
        return worlds.values();
    }

    /** For a world that was loaded while account-service was down. */
    public void whenProfilesAreBack(HostedWorld world, Runnable renew) {
        lackingProfiles.put(world, renew);
    }

    public void profilesAreBack() {
        Map.copyOf(lackingProfiles).forEach((world, renew) -> {
            lackingProfiles.remove(world);
            renew.run();
        });
    }
}
