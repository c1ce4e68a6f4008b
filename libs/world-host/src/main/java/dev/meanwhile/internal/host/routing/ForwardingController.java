package dev.meanwhile.internal.host.routing;

import java.util.UUID;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
class ForwardingController {
    private final WorldRouter worlds;

    ForwardingController(WorldRouter worlds) {
        this.worlds = worlds;
    }

    @PostMapping(path = HttpPeers.PATH + "{id}", produces = MediaType.APPLICATION_JSON_VALUE)
    byte[] ask(@PathVariable UUID id, @RequestBody Peers.Forwarded forwarded) {
        return worlds.ask(id, forwarded.request(), forwarded.hops());
    }
}
