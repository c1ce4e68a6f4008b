/** What services tell each other about players. */
@NullMarked
package dev.meanwhile.internal.platform.players;

import org.jspecify.annotations.NullMarked;
