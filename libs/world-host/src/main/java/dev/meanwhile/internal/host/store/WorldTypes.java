package dev.meanwhile.internal.host.store;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.protocol.FrameReader;
import dev.meanwhile.internal.platform.problems.Problem;
import java.util.HashMap;
import java.util.Map;

/** The types of world that this service holds, and the problems that name them. */
public final class WorldTypes {
    private final String noun;
    private final Map<String, WorldType> byName;
    private final Map<String, FrameReader> readers = new HashMap<>();

    /** @param noun what the service's API calls a world, such as "city" */
    public WorldTypes(String noun, Map<String, WorldType> byName) {
        this.noun = noun;
        this.byName = byName;
        byName.forEach((name, type) -> readers.put(name, new FrameReader(type)));
    }

    public String noun() {
        return noun;
    }

    public Map<String, WorldType> byName() {
        return byName;
    }

    public WorldType get(String name) {
        WorldType type = byName.get(name);
        if (type == null) {
            throw Problem.notFound(
                    "unknown_" + noun + "_type",
                    "There is no " + noun + " type \"" + name + "\". The types are " + byName.keySet() + ".");
        }
        return type;
    }

    public FrameReader reader(WorldType type) {
        return requireNonNull(readers.get(type.name()));
    }

    public Problem notFound() {
        return Problem.notFound(noun + "_not_found", "There is no such " + noun + ".");
    }

    public Problem moving() {
        return Problem.unavailable(noun + "_moving", "This " + noun + " is moving to another server. Try again.");
    }
}
