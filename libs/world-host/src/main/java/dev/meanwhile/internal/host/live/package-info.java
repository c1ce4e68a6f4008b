/** Rooms that are not stored, and run on an event loop. */
@NullMarked
package dev.meanwhile.internal.host.live;

import org.jspecify.annotations.NullMarked;
