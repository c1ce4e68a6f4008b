package dev.meanwhile.engine.turns;

import org.jspecify.annotations.Nullable;

/**
 * What the sealed command type of a {@link SecretTurns} game extends. One of its records implements {@link Undo}, one
 * implements {@link Ready}, and all the others are orders.
 */
public interface TurnCommand {

    /** The turn that the player meant, if they said. In any other turn the command is refused. */
    @Nullable
    Integer turn();

    /** Drops the player's last order, if there is one, and takes back their {@link Ready}. */
    interface Undo extends TurnCommand {}

    /** The player has no more orders for this turn. */
    interface Ready extends TurnCommand {}
}
