/** What a game is: a state with one writer, changed only by commands and by time. Start at {@link Game}. */
@NullMarked
package dev.meanwhile.engine;

import org.jspecify.annotations.NullMarked;
