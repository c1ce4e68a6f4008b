package dev.meanwhile.internal.host.sockets;

import dev.meanwhile.engine.internal.protocol.CloseCode;
import dev.meanwhile.internal.platform.PeriodicTasks;
import dev.meanwhile.internal.platform.access.Revocations;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.tokens.Ticket;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.netty.channel.Channel;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.springframework.stereotype.Component;

/** All open connections of this replica, looked over each half second for silence and for bans. */
@Component
class Connections {
    final SocketSettings settings;
    private final Set<WebSocketConnection> open = ConcurrentHashMap.newKeySet();
    private final Revocations revocations;
    private final SocketMeters meters;

    Connections(SocketSettings settings, Revocations revocations, PeriodicTasks periodicTasks, MeterRegistry meters) {
        this.settings = settings;
        this.revocations = revocations;
        this.meters = new SocketMeters(meters);
        periodicTasks.every(Duration.ofMillis(500), "look over the sockets", () -> open.forEach(this::lookOver));
        Gauge.builder("meanwhile.sockets.open", open::size).register(meters);
    }

    int count() {
        return open.size();
    }

    void close(Predicate<ConnectionHandler> where, CloseCode why) {
        open.stream()
                .filter(connection -> where.test(connection.handler()))
                .forEach(connection -> connection.close(why));
    }

    /** Throws the problem that a handshake is refused with. */
    void checkWelcome(Ticket ticket) {
        revocations.check(ticket.playerId(), ticket.deviceId());
        if (open.size() >= settings.max()) {
            throw Problem.unavailable("busy", "This server has its " + settings.max() + " sockets. Join again.");
        }
    }

    WebSocketConnection accept(Channel channel, Tickets.Pass pass) {
        return new WebSocketConnection(channel, pass, settings, meters, open);
    }

    private void lookOver(WebSocketConnection connection) {
        try {
            revocations.check(connection.ticket.playerId(), connection.ticket.deviceId());
            connection.checkSilence();
        } catch (Problem revoked) {
            connection.close(CloseCode.SIGNED_OUT);
        }
    }
}
