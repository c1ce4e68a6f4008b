/** The directory of rooms, and what players and operators ask of it. */
@NullMarked
package dev.meanwhile.internal.realtime.rooms;

import org.jspecify.annotations.NullMarked;
