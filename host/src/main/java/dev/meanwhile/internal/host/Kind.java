package dev.meanwhile.internal.host;

import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.internal.platform.games.InstalledGames;
import dev.meanwhile.internal.platform.problems.Problem;
import java.util.Locale;
import java.util.Map;

public enum Kind {
    CITY,
    ROOM;

    public Map<String, WorldType> types(InstalledGames games) {
        return this == CITY ? games.catalog().cities() : games.catalog().rooms();
    }

    public WorldType type(InstalledGames games, String name) {
        WorldType type = types(games).get(name);
        if (type == null) {
            throw Problem.notFound(
                    "unknown_" + noun() + "_type",
                    "There is no " + noun() + " type \"" + name + "\". The types are "
                            + types(games).keySet() + ".");
        }
        return type;
    }

    public Problem notFound() {
        return Problem.notFound(noun() + "_not_found", "There is no such " + noun() + ".");
    }

    public Problem moving() {
        return Problem.unavailable(noun() + "_moving", "This " + noun() + " is moving to another server. Try again.");
    }

    public String noun() {
        return name().toLowerCase(Locale.ROOT);
    }
}
