package dev.meanwhile.internal.host.running;

import dev.meanwhile.engine.internal.Blueprint;
import dev.meanwhile.engine.internal.world.Input;
import dev.meanwhile.internal.host.store.Listing;
import dev.meanwhile.internal.platform.outbox.Message;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What a world has produced since it was last written, apart from its state. */
record Report(
        UUID id,
        Blueprint type,
        List<Message> messages,
        int part,
        List<Input> inputs,
        @Nullable Listing listing) {
    boolean isEmpty() {
        return messages.isEmpty() && inputs.isEmpty() && listing == null;
    }
}
