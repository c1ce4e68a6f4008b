package dev.meanwhile.engine.internal.world;

import java.util.Map;

/** Where the price of a command is taken from. It is all that differs between hosts in {@link World#command}. */
public interface Ledger {

    /** A price that has been taken, for a command that is yet to be applied. */
    interface Charge {
        /** Called once. The price is kept if the command was applied, and given back otherwise. */
        void settle(boolean applied);
    }

    /** For commands that were paid for when they were first applied. */
    Ledger FREE = (playerId, command, price) -> applied -> {};

    /** Throws a {@code Refusal} to refuse the command. Anything else that it throws leaves the command undecided. */
    Charge charge(String playerId, Object command, Map<String, Long> price);
}
