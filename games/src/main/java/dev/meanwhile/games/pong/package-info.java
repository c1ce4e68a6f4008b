/** Pong for two or four: a fast room that ticks. Start at {@link Pong}. */
@NullMarked
package dev.meanwhile.games.pong;

import org.jspecify.annotations.NullMarked;
