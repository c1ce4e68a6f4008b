package dev.meanwhile.internal.host.sockets;

import dev.meanwhile.engine.internal.protocol.CloseCode;
import dev.meanwhile.engine.internal.protocol.FrameSink;

/** One client's socket, as a world sees it. */
public interface Connection extends FrameSink {

    String playerId();

    /** Call it while receiving: no later message may overtake the one that could not be taken. */
    void closeDiscarding(CloseCode why);
}
