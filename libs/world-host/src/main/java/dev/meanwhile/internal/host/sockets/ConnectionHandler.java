package dev.meanwhile.internal.host.sockets;

import java.util.concurrent.ScheduledExecutorService;
import org.jspecify.annotations.Nullable;

/** What a connection leads to. It is called on the connection's event loop, and must not block. */
public interface ConnectionHandler {
    /** The loop that its connections must share, if it lives on one. */
    @Nullable
    ScheduledExecutorService loop();

    void connected(Connection connection);

    void received(Connection connection, byte[] message);

    void disconnected(Connection connection);
}
