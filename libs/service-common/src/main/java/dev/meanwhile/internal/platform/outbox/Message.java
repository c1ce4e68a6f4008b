package dev.meanwhile.internal.platform.outbox;

import dev.meanwhile.internal.platform.Service;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A record that is posted to another service, alone or in an array of its kind. It carries its own idempotency key,
 * since it may arrive twice. A receiver that has no use for it, such as an award for a deleted player, answers 2xx.
 */
public interface Message {

    Service to();

    /** The receiver's route, or the name of a {@link Transport} that takes the message elsewhere. */
    String path();

    /** Whom it is about, for export and deletion. */
    @Nullable
    UUID playerId();

    /** Whether it waits for every earlier message about its player to the same service, whoever sent that. */
    default boolean barrier() {
        return false;
    }
}
