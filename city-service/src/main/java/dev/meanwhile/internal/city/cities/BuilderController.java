package dev.meanwhile.internal.city.cities;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.host.neighbours.Profiles;
import dev.meanwhile.internal.host.running.Request;
import dev.meanwhile.internal.host.running.Worlds;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.platform.web.Page;
import java.util.UUID;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
class BuilderController {
    private final Cities cities;
    private final Worlds worlds;
    private final Profiles profiles;

    BuilderController(Cities cities, Worlds worlds, Profiles profiles) {
        this.cities = cities;
        this.worlds = worlds;
        this.profiles = profiles;
    }

    @GetMapping("/v1/cities/{id}/builders")
    Page<JsonNode> list(Session session, @PathVariable UUID id) {
        requireOwner(session, cities.get(id));
        JsonNode players =
                Json.STRICT.readTree(worlds.ask(id, new Request.Inspect(false))).get("players");
        return Page.all(players.valueStream().toList());
    }

    @PutMapping("/v1/cities/{id}/builders/{playerId}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void invite(Session session, @PathVariable UUID id, @PathVariable UUID playerId) {
        Cities.City city = cities.get(id);
        requireOwner(session, city);
        worlds.ask(id, new Request.Admit(profiles.fetch(cities.typeOf(city), playerId), true, null));
    }

    @DeleteMapping("/v1/cities/{id}/builders/{playerId}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void remove(Session session, @PathVariable UUID id, @PathVariable UUID playerId) {
        Cities.City city = cities.get(id);
        if (!playerId.equals(session.playerId())) {
            requireOwner(session, city);
        }
        if (playerId.equals(city.ownerId())) {
            throw Problem.conflict("owner_stays", "A city's owner cannot leave it.");
        }
        worlds.ask(id, new Request.Leave(playerId.toString()));
    }

    private static void requireOwner(Session session, Cities.City city) {
        if (!city.ownerId().equals(session.playerId())) {
            throw Problem.forbidden("not_the_owner", "Only the city's owner manages its builders.");
        }
    }
}
