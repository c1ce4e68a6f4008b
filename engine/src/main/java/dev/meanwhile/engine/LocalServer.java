package dev.meanwhile.engine;

import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.local.InProcessHost;
import dev.meanwhile.engine.internal.protocol.FrameSink;
import java.time.Instant;
import java.util.Map;

/**
 * One room in the client's own process, with no socket and no database: single player is multiplayer with no network.
 * It has no thread or clock either, so call {@link #advanceTo} from the game loop. Listeners are called on the calling
 * thread and may send. The room reads the files in the game's jar, and has a ledger of its own.
 */
public final class LocalServer {
    private final InProcessHost host;

    private LocalServer(InProcessHost host) {
        this.host = host;
    }

    public static LocalServer start(RoomType type, Options options, long seed, Instant now) {
        return new LocalServer(InProcessHost.start(WorldType.of(type), options, seed, now, Map.of()));
    }

    /** Opens what {@link #save} gave, or throws {@link IllegalArgumentException} with the cause. */
    public static LocalServer open(RoomType type, byte[] saved) {
        return new LocalServer(InProcessHost.open(WorldType.of(type), saved));
    }

    /** Takes a seat or returns to it, or throws the rules' {@link Refusal}. */
    public synchronized Bridge connect(Player player, Bridge.Listener listener) {
        host.seat(player);
        FrameSink line = host.connect(player.id(), listener);
        return new Bridge() {
            @Override
            public void send(byte[] json) {
                synchronized (LocalServer.this) {
                    host.receiveOrRollBack(player.id(), line, json);
                }
            }

            @Override
            public void close() {
                synchronized (LocalServer.this) {
                    host.disconnect(player.id(), line);
                }
            }
        };
    }

    /** Runs the ticks and deadlines that are due. */
    public synchronized void advanceTo(Instant now) {
        host.advanceTo(now);
    }

    /** The whole game, secrets and seed included. */
    public synchronized byte[] save() {
        return host.save();
    }
}
