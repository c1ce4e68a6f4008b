/** The command {@code players}. */
@NullMarked
package dev.meanwhile.internal.launcher.players;

import org.jspecify.annotations.NullMarked;
