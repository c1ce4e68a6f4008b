package dev.meanwhile.internal.host.sockets;

import dev.meanwhile.engine.internal.protocol.CloseCode;
import java.util.UUID;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** This replica's sockets. */
public interface Sockets {

    /**
     * A whole URL that opens one socket.
     *
     * @param origin where the caller reached the gateway, or null if it did not come that way
     */
    String issueUrl(ConnectionHandler handler, UUID worldId, UUID playerId, UUID deviceId, @Nullable String origin);

    int count();

    void close(Predicate<ConnectionHandler> where, CloseCode why);
}
