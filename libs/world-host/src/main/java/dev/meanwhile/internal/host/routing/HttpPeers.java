package dev.meanwhile.internal.host.routing;

import dev.meanwhile.internal.host.store.WorldTypes;
import dev.meanwhile.internal.platform.calls.ServiceClients;
import java.time.Duration;
import java.util.UUID;
import org.springframework.stereotype.Component;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestAttribute;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.service.annotation.PostExchange;
import org.springframework.web.util.DefaultUriBuilderFactory;
import org.springframework.web.util.UriBuilderFactory;

@Component
class HttpPeers implements Peers {
    static final String PATH = "/internal/worlds/";

    interface PeerClient {
        @PostExchange(PATH + "{id}")
        byte[] ask(
                UriBuilderFactory replica,
                @PathVariable UUID id,
                @RequestBody Forwarded forwarded,
                @RequestAttribute Duration timeout);
    }

    private final PeerClient client;

    HttpPeers(ServiceClients serviceClients, WorldTypes types) {
        client = serviceClients.replicaClient("The server that has this " + types.noun(), PeerClient.class);
    }

    @Override
    public byte[] forward(String url, UUID id, Forwarded forwarded, Duration patience) {
        return client.ask(new DefaultUriBuilderFactory(url), id, forwarded, patience);
    }
}
