package dev.meanwhile.sdk.internal.rooms;

import dev.meanwhile.sdk.MeanwhileException;
import java.util.Optional;

/** Carries a room's messages: over sockets, one after another, or within this process. */
public interface Line {
    /** A proxy that is stopping also closes with 1000, so only this reason means that the seat is gone. */
    String LEFT = "left the room";

    /** Called by one thread at a time. */
    interface Receiver {
        /** The first message after the start or after a drop is a first frame. */
        void message(String text);

        void dropped(boolean messageTooLarge);

        void ended(MeanwhileException reason);
    }

    /** Empty for a close code after which the player may join again. */
    static Optional<MeanwhileException> endFor(int closeCode, String reason) {
        return Optional.ofNullable(
                switch (closeCode) {
                    case 1000 ->
                        reason.equals(LEFT) ? new MeanwhileException("left", "This player left the room.") : null;
                    case 4000 -> new MeanwhileException("room_ended", "The room has ended.");
                    case 4001 -> new MeanwhileException("replaced", "This player joined the room from elsewhere.");
                    case 4002 -> new MeanwhileException("signed_out", "This player was signed out or banned.");
                    default -> null;
                });
    }

    void start(Receiver receiver);

    /** Lost without notice if the connection is down. */
    void send(String text);

    /** Sends now or never. A line with no rate limit drops nothing. */
    default void sendOrDrop(String text) {
        send(text);
    }

    void close();

    /** Closes, and gives up the seat. */
    void leave();
}
