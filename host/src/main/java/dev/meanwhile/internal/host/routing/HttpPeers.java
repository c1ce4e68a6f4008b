package dev.meanwhile.internal.host.routing;

import dev.meanwhile.engine.internal.json.Json;
import dev.meanwhile.internal.host.store.WorldTypes;
import dev.meanwhile.internal.platform.calls.Neighbours;
import java.net.URI;
import java.time.Duration;
import java.util.UUID;
import org.springframework.stereotype.Component;

@Component
record HttpPeers(Neighbours neighbours, WorldTypes types) implements Peers {
    static final String PATH = "/internal/worlds/";

    @Override
    public byte[] forward(String url, UUID id, Forwarded forwarded, Duration patience) {
        String name = "The server that has this " + types.noun();
        return neighbours.postBytes(
                name, URI.create(url + PATH + id), Json.STRICT.writeValueAsBytes(forwarded), patience);
    }
}
