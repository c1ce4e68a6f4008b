package dev.meanwhile.internal.host.running;

import dev.meanwhile.engine.internal.WorldType;
import dev.meanwhile.engine.internal.world.ReplayLine;
import dev.meanwhile.internal.host.store.Listing;
import dev.meanwhile.internal.platform.outbox.Message;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What a world has produced since it was last written, apart from its state. */
record Report(
        UUID id,
        WorldType type,
        List<Message> messages,
        int part,
        List<ReplayLine> inputs,
        @Nullable Listing listing) {
    boolean isEmpty() {
        return messages.isEmpty() && inputs.isEmpty() && listing == null;
    }
}
