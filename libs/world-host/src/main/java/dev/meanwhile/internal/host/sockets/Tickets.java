package dev.meanwhile.internal.host.sockets;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.meanwhile.internal.platform.tokens.Signer;
import dev.meanwhile.internal.platform.tokens.Ticket;
import java.time.Clock;
import java.time.Duration;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The tickets that this node has issued and nobody has used. */
@Component
class Tickets {
    record Pass(Ticket ticket, ConnectionHandler handler, long number) {}

    private final Signer signer;
    private final Duration lifetime;
    private final Cache<UUID, Pass> unused;
    private final AtomicLong issued = new AtomicLong();

    Tickets(Signer signer, SocketSettings settings, Clock clock) {
        this.signer = signer;
        this.lifetime = settings.seatHeld();
        unused = Caffeine.newBuilder()
                .maximumSize(settings.max())
                .expireAfterWrite(lifetime)
                .ticker(() -> TimeUnit.MILLISECONDS.toNanos(clock.millis()))
                .build();
    }

    String issue(Ticket ticket, ConnectionHandler handler) {
        unused.put(ticket.id(), new Pass(ticket, handler, issued.incrementAndGet()));
        // A token's expiry is cut to whole seconds; the cache has the exact one.
        return ticket.sign(signer, lifetime.plusSeconds(1));
    }

    /** Throws a 401 unless this is the ticket's first use. */
    Pass redeem(@Nullable String text) {
        Pass pass = unused.asMap().remove(Ticket.check(signer, text).id());
        if (pass == null) {
            throw Ticket.refused();
        }
        return pass;
    }
}
