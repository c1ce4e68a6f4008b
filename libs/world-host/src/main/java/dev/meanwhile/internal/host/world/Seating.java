package dev.meanwhile.internal.host.world;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.Refusal;
import dev.meanwhile.engine.internal.Policy;
import dev.meanwhile.engine.internal.protocol.ObjectBytes;
import dev.meanwhile.engine.internal.world.Seat;
import dev.meanwhile.engine.internal.world.Timeline;
import dev.meanwhile.engine.internal.world.World;
import dev.meanwhile.internal.host.runtime.HostRuntime;
import dev.meanwhile.internal.host.sockets.Connection;
import dev.meanwhile.internal.host.sockets.SocketSettings;
import dev.meanwhile.internal.host.sockets.Sockets;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.springframework.stereotype.Component;

/** Gives out seats, holds them for players who are away, and frees them, as each type's policies say. */
@Component
public class Seating {
    private final Sockets sockets;
    private final HostRuntime runtime;
    private final Duration seatHeld;

    Seating(Sockets sockets, HostRuntime runtime, SocketSettings settings) {
        this.sockets = sockets;
        this.runtime = runtime;
        this.seatHeld = settings.seatHeld();
    }

    /** Throws the rules' {@link Refusal}. */
    public void seat(World world, Player player, Timeline assets, Instant now, boolean online) {
        world.join(player, assets, now);
        if (!online && world.type().has(Policy.SEATS_EXPIRE_UNUSED)) {
            world.hold(requireNonNull(world.seat(player.id())), now.plus(seatHeld));
        }
    }

    public byte[] admit(HostedWorld hosted, World world, Input.Admit admit, Timeline assets) {
        Player player = admit.player();
        Instant now = runtime.now();
        Seat seat = world.seat(player.id());
        if (seat != null) {
            world.update(seat, player, assets, now);
            world.hold(seat, seat.heldUntil() == null ? null : now.plus(seatHeld));
        } else if (admit.seat()) {
            seat(world, player, assets, now, hosted.online().contains(player.id()));
        } else {
            Refusal.unless(!world.finished(), "room_ended", "This game is over.");
        }
        Input.Device device = admit.device();
        String url = sockets.issueUrl(hosted, hosted.id, UUID.fromString(player.id()), device.id(), device.origin());
        return new ObjectBytes(url.length()).putValue("url", url).end();
    }

    public byte[] leave(World world, String playerId) {
        boolean midGame = !world.finished();
        world.leave(playerId);
        return new ObjectBytes(0).putValue("midGame", midGame).end();
    }

    /** Call it before the connection is in the audience. */
    public void connect(HostedWorld hosted, World world, Connection connection) {
        Seat seat = world.seat(connection.playerId());
        if (seat != null) {
            world.hold(seat, null);
            if (!hosted.online().contains(connection.playerId())) {
                presence(world, seat, true);
            }
        }
        hosted.expectViewer(world);
    }

    /** Call it while the connection is still in the audience. */
    public void disconnect(HostedWorld hosted, World world, Connection connection) {
        Seat seat = world.seat(connection.playerId());
        if (seat != null && hosted.isCurrent(connection)) {
            presence(world, seat, false);
            boolean expires = world.type().has(Policy.SEATS_EXPIRE_AFTER_DROP);
            world.hold(seat, expires ? runtime.now().plus(seatHeld) : null);
        }
    }

    public void updateProfile(World world, Player player) {
        Seat seat = world.seat(player.id());
        if (seat != null) {
            world.update(seat, player, runtime.now());
        }
    }

    /** Frees the seats whose players did not come, and ends a room that has none left. */
    public static void expire(World world, Instant now) {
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

    private static void presence(World world, Seat seat, boolean online) {
        if (!world.type().stored()) {
            world.presence(seat, online);
        } else if (world.isOwner(seat.player().id())) {
            world.seen();
        }
    }
}
