package dev.meanwhile.internal.host.running;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.protocol.FrameReader;
import dev.meanwhile.internal.host.Kind;
import dev.meanwhile.internal.platform.games.InstalledGames;
import dev.meanwhile.internal.platform.problems.Problem;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The worlds in this replica's memory: at most one per id. */
@Component
class WorldRegistry {
    private final Map<UUID, HostedWorld> worlds = new ConcurrentHashMap<>();
    private final Map<String, FrameReader> readers = new HashMap<>();
    private final Set<StoredWorld> lackingProfiles = ConcurrentHashMap.newKeySet();
    private final int max;

    WorldRegistry(WorldSettings settings, Kind kind, InstalledGames games, MeterRegistry meters) {
        max = settings.max();
        kind.types(games).forEach((name, type) -> readers.put(name, new FrameReader(type)));
        Gauge.builder("meanwhile.worlds.loaded", worlds::size).register(meters);
    }

    @Nullable
    HostedWorld get(UUID id) {
        return worlds.get(id);
    }

    HostedWorld getOrAdd(UUID id, Supplier<HostedWorld> fresh) {
        if (worlds.size() >= max) {
            throw Problem.unavailable("busy", "This server has its " + max + " games loaded. Try again.");
        }
        return worlds.computeIfAbsent(id, ignored -> fresh.get());
    }

    void remove(HostedWorld world) {
        worlds.remove(world.id, world);
        lackingProfiles.remove(world);
    }

    /** Those that were loaded while account-service was down. */
    Set<StoredWorld> lackingProfiles() {
        return lackingProfiles;
    }

    Collection<HostedWorld> all() {
        return worlds.values();
    }

    FrameReader reader(WorldType type) {
        return requireNonNull(readers.get(type.name()));
    }
}
