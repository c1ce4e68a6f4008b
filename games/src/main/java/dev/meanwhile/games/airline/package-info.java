/** Rival airlines: a stored room of secret simultaneous turns. Start at {@link Airline}. */
@NullMarked
package dev.meanwhile.games.airline;

import org.jspecify.annotations.NullMarked;
