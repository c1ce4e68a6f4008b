package dev.meanwhile.internal.city.cities;

import dev.meanwhile.engine.Player;
import dev.meanwhile.internal.host.neighbours.Profiles;
import dev.meanwhile.internal.host.routing.WorldRouter;
import dev.meanwhile.internal.host.world.Input;
import dev.meanwhile.internal.platform.assets.Enroller;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.text.TypedText;
import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.platform.web.Page;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.node.ObjectNode;

@RestController
@RequestMapping(produces = MediaType.APPLICATION_JSON_VALUE)
class CityController {
    record Listed(UUID id, String type, UUID ownerId, String ownerName) {}

    private final Cities cities;
    private final WorldRouter worlds;
    private final Profiles profiles;
    private final Enroller enroller;

    CityController(Cities cities, WorldRouter worlds, Profiles profiles, Enroller enroller) {
        this.cities = cities;
        this.worlds = worlds;
        this.profiles = profiles;
        this.enroller = enroller;
    }

    @GetMapping("/v1/city")
    byte[] mine(Session session, @RequestParam @Nullable String type) {
        enroller.enrol(session);
        return visit(session, cities.findOrFound(session.playerId(), TypedText.cleanOrNull(type)));
    }

    @GetMapping("/v1/cities")
    Page<Listed> list(Session session) {
        return Page.all(cities.of(session.playerId()).stream()
                .map(city -> new Listed(
                        city.id(),
                        city.type(),
                        city.ownerId(),
                        cities.ownerName(city).orElse("")))
                .toList());
    }

    @GetMapping("/v1/cities/{id}")
    byte[] visit(Session session, @PathVariable UUID id) {
        enroller.enrolUnlessRecent(session);
        return worlds.ask(id, new Input.Look(session.playerId().toString()));
    }

    @PostMapping("/v1/cities/{id}/commands")
    byte[] command(
            Session session,
            @PathVariable UUID id,
            @RequestHeader(IdempotencyKey.HEADER) @Nullable String key,
            @RequestBody ObjectNode command) {
        enroller.enrolUnlessRecent(session);
        var request = new Input.Command(
                session.playerId().toString(), IdempotencyKey.of(session.playerId(), key, id, command), command);
        return worlds.ask(id, request);
    }

    @PostMapping("/v1/cities/{id}/join")
    Map<String, String> join(Session session, @PathVariable UUID id, HttpServletRequest http) {
        enroller.enrol(session);
        Player player = profiles.fetch(cities.typeOf(cities.get(id)), session.playerId());
        return Map.of("url", worlds.admit(id, player, false, Input.Device.of(session, http)));
    }
}
