/** Games in which everyone plays each turn at once, in secret. Start at {@link SecretTurns}. */
@NullMarked
package dev.meanwhile.engine.turns;

import org.jspecify.annotations.NullMarked;
