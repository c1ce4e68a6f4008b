package dev.meanwhile.internal.host.running;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.protocol.Audience;
import dev.meanwhile.engine.internal.protocol.CloseCode;
import dev.meanwhile.engine.internal.protocol.ObjectBytes;
import dev.meanwhile.engine.internal.world.ReplayLine;
import dev.meanwhile.engine.internal.world.Seat;
import dev.meanwhile.engine.internal.world.Timeline;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.sockets.Connection;
import dev.meanwhile.internal.host.sockets.ConnectionHandler;
import dev.meanwhile.internal.host.store.Listing;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.problems.Problems;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A world in this replica's memory, with its seats and sockets. Its one writer is an event loop in a {@link LiveWorld},
 * and a worker in a {@link StoredWorld}. Abstract methods may be called from any thread, and the rest only by the writer.
 */
abstract sealed class HostedWorld implements ConnectionHandler permits LiveWorld, StoredWorld {
    static final byte[] DONE = "{}".getBytes(UTF_8);
    private static final int SECONDS_TO_ANSWER = 8;

    final UUID id;
    final WorldType type;
    final Host host;
    volatile boolean staleFiles;
    volatile boolean watched;

    @Nullable
    Listing listed;

    int journalParts;
    CloseCode ending = CloseCode.ENDED;
    private @Nullable Audience audience;
    private Alarms.@Nullable Alarm alarm;

    HostedWorld(UUID id, WorldType type, Host host) {
        this.id = id;
        this.type = type;
        this.host = host;
    }

    /** Blocks for the answer. Empty if this copy was gone before it took the request. */
    abstract Optional<byte[]> ask(Request request);

    abstract void wake();

    /** Blocks until the world knows its timelines again, or throws. */
    abstract void refreshFiles();

    abstract void profileChanged(Player player);

    /** Closes the sockets and forgets this copy. Queued requests look for the world again. */
    abstract void unload();

    /** Runs it when what has been applied so far may be shown. */
    abstract void whenSafe(Runnable reveal);

    /** Changes while the writer gets on with its work. Another thread may read a value that is a little old. */
    abstract long progress();

    /** Only the writer may call this one. */
    abstract Listing listing(World world);

    /** The files of a player who asks to come in. It may block, so any thread but an event loop may call it. */
    Timeline timelineFor(Request request, Instant now) {
        return request instanceof Request.Admit admit
                ? host.timelines().personal(type, admit.player().id(), now)
                : Timeline.NOTHING;
    }

    /** For the requests that every world answers. Throws a {@link Refusal} if the rules do. */
    byte[] answer(World world, Request request, Timeline personal) {
        if (request instanceof Request.Admit admit) {
            return admit(world, admit, personal);
        } else if (request instanceof Request.Inspect inspect) {
            return WorldJson.toOperator(id, world, online(), listing(world).invitedIds(), inspect.secrets());
        } else if (request instanceof Request.Leave leave) {
            return unseat(world, leave.playerId());
        } else if (request instanceof Request.End end) {
            ending = end.regroup() ? CloseCode.JOIN_AGAIN : CloseCode.ENDED;
            world.finish();
        }
        return DONE;
    }

    void enter(World world, Connection connection) {
        Seat seat = world.seat(connection.playerId());
        if (seat != null) {
            world.hold(seat, null);
            if (!online().contains(connection.playerId())) {
                presence(world, seat, true);
            }
        }
        watched = true;
        world.watched(true);
        whenSafe(() -> audience().connect(connection.playerId(), connection));
    }

    void exit(World world, Connection connection) {
        Seat seat = world.seat(connection.playerId());
        if (seat != null && isCurrent(connection)) {
            presence(world, seat, false);
            world.hold(seat, type.stored() ? null : holdEnd());
        }
        whenSafe(() -> drop(connection));
    }

    void drop(Connection connection) {
        if (isCurrent(connection)) {
            audience().drop(connection.playerId());
        }
    }

    void updateProfile(World world, Player player) {
        Seat seat = world.seat(player.id());
        if (seat != null) {
            world.update(seat, player, host.clock().instant());
        }
    }

    /** Frees the seats whose players did not come, and ends a room that has none left. */
    void tidy(World world, Instant now) {
        for (Seat seat : List.copyOf(world.seats())) {
            Instant heldUntil = seat.heldUntil();
            if (heldUntil != null && !heldUntil.isAfter(now) && !world.finished()) {
                world.leave(seat.player().id());
            }
        }
        if (world.seats().isEmpty()) {
            world.finish();
        }
    }

    /** Takes the world's effects, its replay lines, and its listing if that has changed. */
    Report report(World world) {
        Listing listing = listing(world);
        boolean ends = listing.finished() && (listed == null || !listed.finished());
        List<ReplayLine> inputs = world.takeReplayLines();
        if (ends && type.recorded()) {
            inputs = Stream.concat(inputs.stream(), Stream.of(world.end())).toList();
        }
        int part = inputs.isEmpty() ? journalParts : journalParts++;
        boolean news = !listing.equals(listed);
        listed = listing;
        return new Report(id, type, host.effects().take(id, world), part, inputs, news ? listing : null);
    }

    void publish(World world) {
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

    void closeSockets(CloseCode why) {
        audience().closeAll(why);
        watched = false;
    }

    void setAlarm(Instant at) {
        alarm = host.alarms().reset(alarm, this, at);
    }

    boolean isCurrent(Connection connection) {
        return audience != null && audience.isCurrent(connection.playerId(), connection);
    }

    Audience audience() {
        audience = audience == null ? new Audience() : audience;
        return audience;
    }

    /** Gives up, and says so, before the caller's own time limit does. The request may still take effect. */
    static Optional<byte[]> waitFor(CompletableFuture<Optional<byte[]>> answer) {
        try {
            return answer.orTimeout(SECONDS_TO_ANSWER, TimeUnit.SECONDS).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof TimeoutException
                    ? Problem.unavailable("busy", "The game did not answer in time. Try again.")
                    : Problems.of(e);
        }
    }

    private byte[] admit(World world, Request.Admit admit, Timeline personal) {
        Player player = admit.player();
        Instant now = host.clock().instant();
        Seat seat = world.seat(player.id());
        if (seat != null) {
            world.update(seat, player, personal, now);
            world.hold(seat, seat.heldUntil() == null ? null : holdEnd());
        } else if (admit.seat()) {
            world.join(player, personal, now);
            boolean waitedFor = !online().contains(player.id());
            world.hold(requireNonNull(world.seat(player.id())), waitedFor ? holdEnd() : null);
        } else {
            Refusal.unless(!world.finished(), "room_ended", "This game is over.");
        }
        Request.Device device = admit.device();
        String url = host.sockets().invite(this, id, UUID.fromString(player.id()), device.id(), device.origin());
        return new ObjectBytes(url.length()).putValue("url", url).end();
    }

    private byte[] unseat(World world, String playerId) {
        boolean midGame = !world.finished();
        world.leave(playerId);
        // A co-builder who is removed stays on as a visitor.
        if (!type.city()) {
            whenSafe(() -> audience().close(playerId, CloseCode.LEFT));
        }
        return new ObjectBytes(0).putValue("midGame", midGame).end();
    }

    private void presence(World world, Seat seat, boolean online) {
        if (!type.stored()) {
            world.presence(seat, online);
        } else if (world.isOwner(seat.player().id())) {
            world.seen();
        }
    }

    Set<String> online() {
        return audience == null ? Set.of() : audience.playerIds();
    }

    private Instant holdEnd() {
        return host.clock().instant().plus(host.socketSettings().seatHeld());
    }
}
