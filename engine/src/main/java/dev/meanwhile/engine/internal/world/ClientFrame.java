package dev.meanwhile.engine.internal.world;

import static java.util.Objects.requireNonNull;

import dev.meanwhile.engine.Refusal;
import org.jspecify.annotations.Nullable;

/**
 * What a client sent: a command, or why it is none.
 *
 * @param id zero if the client wants no answer
 * @param unreadable whether not even an id could be made out, so that the fault can only be told as an event
 */
public record ClientFrame(
        long id, @Nullable Object command, @Nullable Refusal fault, boolean unreadable) {
    public ClientFrame refused(Refusal refusal) {
        return new ClientFrame(id, null, refusal, unreadable);
    }

    Object commandOrThrow() {
        if (fault != null) {
            throw fault;
        }
        return requireNonNull(command);
    }
}
