/** Rooms: matchmaking, matches and stored games. */
@NullMarked
package dev.meanwhile.internal.realtime;

import org.jspecify.annotations.NullMarked;
