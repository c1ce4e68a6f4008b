package dev.meanwhile.internal.host.routing;

import dev.meanwhile.internal.host.world.Input;
import java.time.Duration;
import java.util.UUID;

/** The other replicas of this service. */
public interface Peers {

    /** @param hops how often it has been forwarded */
    record Forwarded(Input.Request request, int hops) {}

    /** Asks the replica at this URL, once. Blocks for the answer, or throws a problem. */
    byte[] forward(String url, UUID id, Forwarded forwarded, Duration patience);
}
