package dev.meanwhile.internal.city.cities;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.host.running.Request;
import dev.meanwhile.internal.host.running.Worlds;
import dev.meanwhile.internal.host.store.WorldRows;
import dev.meanwhile.internal.platform.players.PlayerData;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@Component
class CityData implements PlayerData {
    private final Cities cities;
    private final Worlds worlds;
    private final WorldRows rows;

    CityData(Cities cities, Worlds worlds, WorldRows rows) {
        this.cities = cities;
        this.worlds = worlds;
        this.rows = rows;
    }

    @Override
    public String section() {
        return "cities";
    }

    @Override
    public Object export(UUID playerId) {
        return cities.of(playerId).stream()
                .map(city -> exported(city, playerId))
                .toList();
    }

    @Override
    public void erase(UUID playerId) {
        Map<Boolean, List<Cities.City>> byOwnership = cities.of(playerId).stream()
                .collect(Collectors.partitioningBy(city -> city.ownerId().equals(playerId)));
        for (Cities.City own : byOwnership.getOrDefault(true, List.of())) {
            Optional<WorldRows.Whereabouts> place = rows.find(own.id());
            rows.delete(own.id());
            place.ifPresent(was -> worlds.unload(own.id(), was.ownerUrl()));
        }
        for (Cities.City another : byOwnership.getOrDefault(false, List.of())) {
            worlds.ask(another.id(), new Request.Leave(playerId.toString()));
        }
    }

    /** The stored state, which needs neither the game's rules nor its files, so an export never fails on them. */
    private JsonNode exported(Cities.City city, UUID playerId) {
        ObjectNode exported = Json.STRICT.valueToTree(city);
        if (city.ownerId().equals(playerId)) {
            rows.read(city.id())
                    .ifPresent(stored -> exported.set(
                            "state", Json.STATE.readTree(stored.state()).get("state")));
        }
        return exported;
    }
}
