package dev.meanwhile.internal.city.support;

import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.engine.internal.world.Time;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.city.cities.CitySettings;
import dev.meanwhile.internal.host.neighbours.Timelines;
import dev.meanwhile.internal.host.store.WorldRows;
import dev.meanwhile.internal.host.store.WorldTypes;
import dev.meanwhile.internal.platform.problems.Problem;
import java.util.UUID;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Works on a copy of the stored state, which is all that a city's future depends on. */
@Component
class Forecasts {
    private final WorldTypes types;
    private final WorldRows rows;
    private final Timelines timelines;
    private final int budget;

    Forecasts(WorldTypes types, WorldRows rows, Timelines timelines, CitySettings settings) {
        this.types = types;
        this.rows = rows;
        this.timelines = timelines;
        this.budget = settings.forecastSteps();
    }

    JsonNode viewAt(UUID id, WorldType type, long age) {
        World world =
                timelines.open(type, rows.read(id).orElseThrow(types::notFound).state());
        if (age < world.tick() || age > Time.MAX_AGE) {
            throw Problem.invalid(
                    "invalid_age",
                    "The age must be from " + world.tick() + ", when the city last changed, to " + Time.MAX_AGE + ".");
        }
        if (!Time.advance(world, age, budget)) {
            throw Problem.invalid(
                    "too_far", "A forecast takes " + budget + " steps at most, which reach age " + world.tick() + ".");
        }
        return Json.VIEW.readTree(world.view());
    }
}
