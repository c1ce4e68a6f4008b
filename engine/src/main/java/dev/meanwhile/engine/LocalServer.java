package dev.meanwhile.engine;

import dev.meanwhile.engine.internal.Blueprint;
import dev.meanwhile.engine.internal.local.Sandbox;
import dev.meanwhile.engine.internal.protocol.Line;
import java.time.Instant;
import java.util.Map;

/**
 * One room in the client's own process, with no socket and no database: single player is multiplayer with no network.
 * It has no thread or clock either, so call {@link #advanceTo} from the game loop. Listeners are called on the calling
 * thread and may send. The room reads the files in the game's jar, and has a ledger of its own.
 */
public final class LocalServer {
    private final Sandbox sandbox;

    private LocalServer(Sandbox sandbox) {
        this.sandbox = sandbox;
    }

    public static LocalServer start(RoomType type, Options options, long seed, Instant now) {
        return new LocalServer(Sandbox.start(Blueprint.of(type), options, seed, now, Map.of()));
    }

    /** Opens what {@link #save} gave, or throws {@link IllegalArgumentException} with the cause. */
    public static LocalServer open(RoomType type, byte[] saved) {
        return new LocalServer(Sandbox.open(Blueprint.of(type), saved));
    }

    /** Takes a seat or returns to it, or throws the rules' {@link Refusal}. */
    public synchronized Bridge connect(Player player, Bridge.Listener listener) {
        sandbox.seat(player);
        Line line = sandbox.connect(player.id(), listener);
        return new Bridge() {
            @Override
            public void send(byte[] json) {
                synchronized (LocalServer.this) {
                    sandbox.receiveOrRollBack(player.id(), line, json);
                }
            }

            @Override
            public void close() {
                synchronized (LocalServer.this) {
                    sandbox.disconnect(player.id(), line);
                }
            }
        };
    }

    /** Runs the ticks and deadlines that are due. */
    public synchronized void advanceTo(Instant now) {
        sandbox.advanceTo(now);
    }

    /** The whole game, secrets and seed included. */
    public synchronized byte[] save() {
        return sandbox.save();
    }
}
