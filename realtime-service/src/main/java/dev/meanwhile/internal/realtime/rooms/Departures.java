package dev.meanwhile.internal.realtime.rooms;

import dev.meanwhile.internal.host.routing.WorldRouter;
import dev.meanwhile.internal.host.world.Input;
import dev.meanwhile.internal.platform.idempotency.Idempotency;
import dev.meanwhile.internal.platform.idempotency.IdempotencyKey;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Gives up seats. A try that was held up must not take the seat of a player who has come back since. */
@Component
class Departures {
    private final WorldRouter worlds;
    private final Idempotency idempotency;

    Departures(WorldRouter worlds, Idempotency idempotency) {
        this.worlds = worlds;
        this.idempotency = idempotency;
    }

    void leave(UUID roomId, UUID playerId, @Nullable String header) {
        IdempotencyKey key = IdempotencyKey.ifSent(playerId, header, "leave", roomId);
        if (key != null && idempotency.find(key).isPresent()) {
            return;
        }
        worlds.askUnlessEnded(roomId, new Input.Leave(playerId.toString()));
        // Noted afterwards, so that no transaction waits for the room.
        if (key != null) {
            idempotency.once(key, Boolean.class, () -> true);
        }
    }
}
