package dev.meanwhile.engine;

/**
 * A client's connection to a room. It carries the protocol's frames as UTF-8 JSON, by function call to a {@link
 * LocalServer} or by socket to a platform, and client code cannot tell which.
 */
public interface Bridge extends AutoCloseable {
    /** The client's side of a bridge. */
    interface Listener {
        void frame(byte[] json);

        /** The server closed the bridge, with one of the protocol's close codes. */
        default void closed(int code) {}
    }

    void send(byte[] json);

    /** Drops the connection. The seat stays. */
    @Override
    void close();
}
