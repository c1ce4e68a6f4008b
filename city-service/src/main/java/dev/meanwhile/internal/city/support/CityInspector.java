package dev.meanwhile.internal.city.support;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.engine.internal.world.RulesFailed;
import dev.meanwhile.engine.internal.world.Storage;
import dev.meanwhile.engine.internal.world.Time;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.city.cities.Cities;
import dev.meanwhile.internal.city.cities.CitySettings;
import dev.meanwhile.internal.host.neighbours.Profiles;
import dev.meanwhile.internal.host.neighbours.Timelines;
import dev.meanwhile.internal.host.routing.WorldRouter;
import dev.meanwhile.internal.host.store.WorldRows;
import dev.meanwhile.internal.host.store.WorldTypes;
import dev.meanwhile.internal.host.world.Input;
import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Shows an operator a city: as it is now or, if its rules fail on the way there, as it is stored. */
@Component
class CityInspector {
    private record Builder(String id, String name, boolean online) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    private record Broken(
            UUID id,
            String type,
            String error,
            long tick,
            List<Builder> players,
            int spectators,
            @Nullable String seed,
            @Nullable JsonNode state) {}

    private final WorldTypes types;
    private final Cities cities;
    private final WorldRouter worlds;
    private final WorldRows rows;
    private final Timelines timelines;
    private final Profiles profiles;
    private final Clock clock;
    private final int budget;

    CityInspector(
            WorldTypes types,
            Cities cities,
            WorldRouter worlds,
            WorldRows rows,
            Timelines timelines,
            Profiles profiles,
            Clock clock,
            CitySettings settings) {
        this.types = types;
        this.cities = cities;
        this.worlds = worlds;
        this.rows = rows;
        this.timelines = timelines;
        this.profiles = profiles;
        this.clock = clock;
        this.budget = settings.forecastSteps();
    }

    /** @param secrets whether to include the state and the seed */
    byte[] inspect(UUID id, boolean secrets) {
        try {
            return worlds.ask(id, new Input.Inspect(secrets));
        } catch (Problem problem) {
            if (!problem.code().equals(RulesFailed.CODE)) {
                throw problem;
            }
            return Json.STATE.writeValueAsBytes(asStored(id, secrets));
        }
    }

    private Broken asStored(UUID id, boolean secrets) {
        WorldType type = cities.typeOf(cities.get(id));
        byte[] bytes = rows.read(id).orElseThrow(types::notFound).state();
        Storage.Contents stored = Storage.contentsOf(bytes);
        List<Builder> builders = stored.players().stream()
                .map(player -> new Builder(player.id(), player.name(), false))
                .toList();
        return new Broken(
                id,
                type.name(),
                errorOf(type, bytes),
                stored.tick(),
                builders,
                0,
                secrets ? Long.toString(stored.seed()) : null,
                secrets ? stored.state() : null);
    }

    /** Rules are deterministic, so a copy fails here as the city did on whichever replica loaded it. */
    private String errorOf(WorldType type, byte[] stored) {
        Instant now = clock.instant();
        try {
            World copy = timelines.open(type, stored);
            Time.catchUp(copy, now, budget);
            profiles.renew(copy, now);
            Time.nextEvent(copy, now);
            copy.open();
            copy.view();
            copy.seats().forEach(seat -> copy.mine(seat.player().id()));
            Storage.save(copy);
            return RulesFailed.DETAIL;
        } catch (RulesFailed failure) {
            return failure.summary();
        }
    }
}
