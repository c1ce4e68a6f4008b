package dev.meanwhile.internal.host.world;

import dev.meanwhile.engine.Player;
import dev.meanwhile.engine.internal.world.ClientFrame;
import dev.meanwhile.engine.internal.world.Timeline;
import dev.meanwhile.internal.host.sockets.Connection;
import dev.meanwhile.internal.host.store.Payment;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import dev.meanwhile.internal.platform.tokens.Session;
import dev.meanwhile.internal.platform.web.PublicOrigin;
import jakarta.servlet.http.HttpServletRequest;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Everything that can move a world, apart from time. Each kind of world has one method that dispatches it. */
public sealed interface Input {

    /** Asked by a caller who waits for JSON, on whichever replica owns the world. It travels there as JSON. */
    sealed interface Request extends Input {}

    sealed interface FromSocket extends Input {
        Connection connection();
    }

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

    /** Gives up a seat, or an invitation to one. The answer has {@code midGame}, false if the game was over. */
    record Leave(String playerId) implements Request {}

    /** @param secrets whether to include the state and the seed */
    record Inspect(boolean secrets) implements Request {}

    /** @param regroup whether its players should look for another room */
    record End(boolean regroup) implements Request {}

    /** Does whatever is due. */
    record Wake() implements Request {}

    /** Drops the loaded copy, which its stored state has overtaken. It waits in no queue. */
    record Unload() implements Request {}

    record Connected(Connection connection) implements FromSocket {}

    /** A command, not yet parsed. */
    record Frame(Connection connection, byte[] message) implements FromSocket {}

    record Disconnected(Connection connection) implements FromSocket {}

    record ProfileChanged(Player player) implements Input {}

    // Only for stored worlds.

    /** The decision is stored under the key, and the answer is a look. */
    record Command(String playerId, IdempotencyKey key, JsonNode command) implements Request {}

    /** The world as one player sees it. */
    record Look(String playerId) implements Request {}

    record Invite(String playerId) implements Request {}

    /** Seats a player who is invited. */
    record Accept(Player player) implements Request {}

    /** With a key, it is applied once. */
    record Skip(long seconds, @Nullable IdempotencyKey key) implements Request {}

    // Only for live rooms, which cannot wait and so are told the results of work that was done elsewhere.

    /** @param payment null if the charge failed, and then the frame is a refusal */
    record Charged(
            String playerId, ClientFrame frame, @Nullable Payment payment) implements Input {}

    record AssetsFetched(Timeline shared, Map<String, Timeline> byPlayer) implements Input {}

    /** The room's replica was taken for dead, and has registered again. */
    record Adopted(UUID replica) implements Input {}

    /** The room's loop was stuck, and meanwhile no strangers were sent to it. */
    record Unstuck() implements Input {}
}
