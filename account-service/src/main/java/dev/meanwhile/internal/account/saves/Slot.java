package dev.meanwhile.internal.account.saves;

import dev.meanwhile.engine.internal.Names;
import dev.meanwhile.internal.platform.problems.Problem;
import java.util.UUID;

/** One of a player's slots, which may be empty. */
public record Slot(UUID playerId, String name) {
    public Slot {
        checkName(name);
    }

    public static void checkName(String name) {
        if (!Names.isValid(name)) {
            throw Problem.malformed(
                    "invalid_slot",
                    "A slot's name is up to 64 letters, digits, dots, dashes and underscores, starting with a letter or digit.");
        }
    }
}
