package dev.meanwhile.internal.host.world;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.meanwhile.engine.internal.Policy;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.protocol.Audience;
import dev.meanwhile.engine.internal.protocol.CloseCode;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.runtime.HostRuntime;
import dev.meanwhile.internal.host.sockets.Connection;
import dev.meanwhile.internal.host.sockets.ConnectionHandler;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.problems.Problems;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * A world in this replica's memory, and those who watch it. It has one writer: an event loop if it is live, and a worker
 * if it is stored. The methods down to {@link #progress} may be called from any thread, and the rest only by the writer.
 */
public abstract class HostedWorld implements ConnectionHandler {
    public static final byte[] DONE = "{}".getBytes(UTF_8);

    private static final int SECONDS_TO_ANSWER = 8;

    public final UUID id;
    public final WorldType type;

    protected final HostRuntime runtime;
    protected volatile boolean staleAssets;
    protected volatile boolean watched;
    protected CloseCode ending = CloseCode.ENDED;

    private final Alarms alarms;
    private Alarms.@Nullable Alarm alarm;
    private @Nullable Audience audience;

    protected HostedWorld(UUID id, WorldType type, HostRuntime runtime, Alarms alarms) {
        this.id = id;
        this.type = type;
        this.runtime = runtime;
        this.alarms = alarms;
    }

    /** Blocks for the answer. Empty if this copy was gone before it took the request. */
    public abstract Optional<byte[]> ask(Input.Request request);

    /** Queues an input that nobody waits for. */
    public abstract void tell(Input input);

    /** Closes the sockets and forgets this copy. Queued requests look for the world again. */
    public abstract void unload();

    /** A stored world fetches its assets before it next moves, so only one that is being watched is in a hurry. */
    public void assetsChanged() {
        staleAssets = true;
        if (watched) {
            tell(new Input.Wake());
        }
    }

    /** Blocks until the world knows its timelines again, if they have changed, or throws. */
    public abstract void refreshAssets();

    /** Its writer is stuck in some rules. */
    protected void stalled() {}

    /** Changes while the writer gets on with its work. Another thread may read a value that is a little old. */
    protected abstract long progress();

    public Audience audience() {
        audience = audience == null ? new Audience() : audience;
        return audience;
    }

    public Set<String> online() {
        return audience == null ? Set.of() : audience.playerIds();
    }

    public boolean isCurrent(Connection connection) {
        return audience != null && audience.isCurrent(connection.playerId(), connection);
    }

    /** From now on the world keeps its events, for a viewer who is about to be in the audience. */
    public void expectViewer(World world) {
        watched = true;
        world.watched(true);
    }

    public void drop(Connection connection) {
        if (isCurrent(connection)) {
            audience().drop(connection.playerId());
        }
    }

    /** For a player who has lost their seat. */
    public void dismiss(String playerId) {
        if (!type.has(Policy.WATCHED_BY_FORMER_PLAYERS)) {
            audience().close(playerId, CloseCode.LEFT);
        }
    }

    public void end(World world, Input.End end) {
        ending = end.regroup() ? CloseCode.JOIN_AGAIN : CloseCode.ENDED;
        world.finish();
    }

    protected void publish(World world) {
        audience().publish(world);
        if (world.finished()) {
            closeSockets(ending);
        }
        watched = !audience().isEmpty();
        world.watched(watched);
        if (!watched) {
            audience = null;
        }
    }

    protected void closeSockets(CloseCode why) {
        audience().closeAll(why);
        watched = false;
    }

    protected void setAlarm(Instant at) {
        alarm = alarms.reset(alarm, at, () -> tell(new Input.Wake()));
    }

    /** Gives up, and says so, before the caller's own time limit does. The request may still take effect. */
    protected Optional<byte[]> waitFor(CompletableFuture<Optional<byte[]>> answer) {
        try {
            return runtime.await(answer, Duration.ofSeconds(SECONDS_TO_ANSWER));
        } catch (CompletionException e) {
            throw e.getCause() instanceof TimeoutException
                    ? Problem.unavailable("busy", "The game did not answer in time. Try again.")
                    : Problems.of(e);
        }
    }
}
