package dev.meanwhile.internal.city.cities;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.host.routing.PlayerEraser;
import dev.meanwhile.internal.host.routing.WorldRouter;
import dev.meanwhile.internal.host.store.SeatRows;
import dev.meanwhile.internal.host.store.WorldRows;
import dev.meanwhile.internal.platform.players.PlayerData;
import java.util.UUID;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

@Component
class CityData implements PlayerData {
    private final Cities cities;
    private final WorldRouter worlds;
    private final WorldRows rows;
    private final SeatRows seats;
    private final PlayerEraser eraser;

    CityData(Cities cities, WorldRouter worlds, WorldRows rows, SeatRows seats, PlayerEraser eraser) {
        this.cities = cities;
        this.worlds = worlds;
        this.rows = rows;
        this.seats = seats;
        this.eraser = eraser;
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
        for (Cities.City city : cities.of(playerId)) {
            if (city.ownerId().equals(playerId)) {
                worlds.delete(city.id());
            }
        }
        seats.everOf(playerId).forEach(seat -> eraser.erase(seat.worldId(), playerId));
        seats.forget(playerId);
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
