package dev.meanwhile.internal.host.running;

import dev.meanwhile.engine.Player;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.platform.web.PublicOrigin;
import jakarta.servlet.http.HttpServletRequest;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What can be asked of a world, on whichever replica owns it. Each is answered with JSON. */
public sealed interface Request {
    /** Who is to get a socket, and where they reached the gateway. */
    record Device(UUID id, @Nullable String origin) {
        public static Device of(Session session, HttpServletRequest request) {
            return new Device(session.deviceId(), PublicOrigin.of(request));
        }
    }

    /**
     * Lets a player in; the answer has a {@code url}.
     *
     * @param seat whether to take a seat, for one who has none
     */
    record Admit(Player player, boolean seat, Device device) implements Request {}

    /** Only for cities. */
    record Invite(String playerId) implements Request {}

    /** Seats a player who is invited to a city. */
    record Accept(Player player) implements Request {}

    /** Gives up a seat, or an invitation to one. The answer has {@code midGame}, false if the game was over. */
    record Leave(String playerId) implements Request {}

    /** A city as one player sees it. */
    record Look(String playerId) implements Request {}

    /** Only for cities. The decision is stored under the key, and the answer is a look. */
    record Command(String playerId, IdempotencyKey key, JsonNode command) implements Request {}

    /** With a key, it is applied once. */
    record Skip(long seconds, @Nullable IdempotencyKey key) implements Request {}

    /** @param secrets whether to include the state and the seed */
    record Inspect(boolean secrets) implements Request {}

    /** @param regroup whether its players should look for another room */
    record End(boolean regroup) implements Request {}

    /** Does whatever is due. */
    record Wake() implements Request {}

    /** Drops the loaded copy, which its stored state has overtaken. */
    record Unload() implements Request {}
}
