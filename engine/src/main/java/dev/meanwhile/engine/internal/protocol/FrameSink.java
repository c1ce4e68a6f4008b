package dev.meanwhile.engine.internal.protocol;

/** The server's end of a connection. Neither method blocks, or calls back into the room. */
public interface FrameSink {
    /** @param viewBytes the size of the whole view, which a client may have unsent on top of its allowance */
    void send(byte[] frame, int viewBytes);

    void close(CloseCode why);

    /** Rises with each join. Lines that cannot overtake each other need not count. */
    default long joinNumber() {
        return 0;
    }
}
