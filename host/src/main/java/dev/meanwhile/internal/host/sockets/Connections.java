package dev.meanwhile.internal.host.sockets;

import dev.meanwhile.engine.internal.protocol.CloseCode;
import dev.meanwhile.internal.platform.Chores;
import dev.meanwhile.internal.platform.access.Revocations;
import dev.meanwhile.internal.platform.problems.Problem;
import dev.meanwhile.internal.platform.tokens.Ticket;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Predicate;
import org.springframework.stereotype.Component;

/** All open connections of this replica, looked over each half second for silence and for bans. */
@Component
public class Connections {
    final SocketSettings settings;
    final LongAdder framesSent = new LongAdder();
    final Counter framesDropped;
    private final Set<Connection> open = ConcurrentHashMap.newKeySet();
    private final Revocations revocations;
    private final MeterRegistry meters;

    Connections(SocketSettings settings, Revocations revocations, Chores chores, MeterRegistry meters) {
        this.settings = settings;
        this.revocations = revocations;
        this.meters = meters;
        framesDropped = meters.counter("meanwhile.frames.dropped");
        chores.every(Duration.ofMillis(500), "look over the sockets", () -> open.forEach(this::lookOver));
        Gauge.builder("meanwhile.sockets.open", open::size).register(meters);
        FunctionCounter.builder("meanwhile.frames.sent", framesSent, LongAdder::sum)
                .register(meters);
        for (CloseCode why : CloseCode.values()) {
            closedFor(why);
        }
    }

    public int count() {
        return open.size();
    }

    public void close(Predicate<ConnectionHandler> where, CloseCode why) {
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

    void add(Connection connection) {
        open.add(connection);
    }

    void remove(Connection connection) {
        open.remove(connection);
    }

    Counter closedFor(CloseCode why) {
        return meters.counter("meanwhile.sockets.closed", "reason", why.name().toLowerCase(Locale.ROOT));
    }

    private void lookOver(Connection connection) {
        try {
            revocations.check(connection.ticket.playerId(), connection.ticket.deviceId());
            connection.checkSilence();
        } catch (Problem revoked) {
            connection.close(CloseCode.SIGNED_OUT);
        }
    }
}
