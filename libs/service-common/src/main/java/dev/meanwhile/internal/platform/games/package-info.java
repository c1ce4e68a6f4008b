/** Finding the games, ours and a studio's alike. */
@NullMarked
package dev.meanwhile.internal.platform.games;

import org.jspecify.annotations.NullMarked;
