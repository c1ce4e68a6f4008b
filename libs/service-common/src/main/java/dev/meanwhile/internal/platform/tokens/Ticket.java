package dev.meanwhile.internal.platform.tokens;

import dev.meanwhile.internal.platform.problems.Problem;
import java.time.Duration;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One use of one socket, sent as {@code /v1/socket?ticket=...}.
 *
 * @param node the {@code ws://host:port} that holds the room; the gateway dials only what a service signed
 */
public record Ticket(UUID id, String node, UUID roomId, UUID playerId, UUID deviceId) {

    public static final String PATH = "/v1/socket";
    public static final String PARAMETER = "ticket";

    private static final String PURPOSE = "ticket";

    public String sign(Signer signer, Duration lifetime) {
        return signer.sign(PURPOSE, this, lifetime);
    }

    /** Throws a 401 for a ticket that is missing, forged or has expired. Only the node knows whether it is spent. */
    public static Ticket check(Signer signer, @Nullable String text) {
        Ticket ticket = text == null ? null : signer.valid(PURPOSE, text, Ticket.class);
        if (ticket == null) {
            throw refused();
        }
        return ticket;
    }

    public static Problem refused() {
        return Problem.unauthorized("invalid_ticket", "The ticket is invalid, spent or has expired. Join again.");
    }
}
