package dev.meanwhile.games.pong;

import org.jspecify.annotations.Nullable;

sealed interface PongCommand {

    /** Starts the match once everyone has said it; after a match, asks for another. */
    record Ready() implements PongCommand {}

    /**
     * Moves my paddle down or right by {@code delta} pixels.
     *
     * @param seen the tick that the player was looking at
     */
    record Move(double delta, @Nullable Long seen) implements PongCommand {}

    /** Gives every empty seat to the computer. */
    record AddComputers() implements PongCommand {}
}
