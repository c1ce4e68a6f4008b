/** Finding a player a seat. */
@NullMarked
package dev.meanwhile.internal.realtime.matchmaking;

import org.jspecify.annotations.NullMarked;
