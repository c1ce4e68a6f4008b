package dev.meanwhile.internal.city.cities;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.host.neighbours.Profiles;
import dev.meanwhile.internal.host.routing.WorldRouter;
import dev.meanwhile.internal.host.world.Input;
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
    private final WorldRouter worlds;
    private final Profiles profiles;

    BuilderController(Cities cities, WorldRouter worlds, Profiles profiles) {
        this.cities = cities;
        this.worlds = worlds;
        this.profiles = profiles;
    }

    @GetMapping("/v1/cities/{id}/builders")
    Page<JsonNode> list(Session session, @PathVariable UUID id) {
        cities.get(id).requireOwner(session);
        JsonNode players =
                Json.STRICT.readTree(worlds.ask(id, new Input.Inspect(false))).get("players");
        return Page.all(players.valueStream().toList());
    }

    /** The owner invites, and whoever names themselves accepts. */
    @PutMapping("/v1/cities/{id}/builders/{playerId}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void add(Session session, @PathVariable UUID id, @PathVariable UUID playerId) {
        Cities.City city = cities.get(id);
        boolean accepting = playerId.equals(session.playerId());
        if (!accepting) {
            city.requireOwner(session);
        }
        Player player = profiles.fetch(cities.typeOf(city), playerId);
        worlds.ask(id, accepting ? new Input.Accept(player) : new Input.Invite(player.id()));
    }

    @DeleteMapping("/v1/cities/{id}/builders/{playerId}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void remove(Session session, @PathVariable UUID id, @PathVariable UUID playerId) {
        Cities.City city = cities.get(id);
        if (!playerId.equals(session.playerId())) {
            city.requireOwner(session);
        }
        if (playerId.equals(city.ownerId())) {
            throw Problem.conflict("owner_stays", "A city's owner cannot leave it.");
        }
        worlds.ask(id, new Input.Leave(playerId.toString()));
    }
}
