package dev.meanwhile.internal.host.store;

import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.world.ReplayLine;
import dev.meanwhile.internal.platform.outbox.Message;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What a world has produced since it was last written, apart from its state.
 *
 * @param listing null if it has not changed
 */
public record Report(
        UUID id,
        WorldType type,
        List<Message> messages,
        List<ReplayLine> replay,
        @Nullable Listing listing) {

    public boolean isEmpty() {
        return messages.isEmpty() && replay.isEmpty() && listing == null;
    }
}
