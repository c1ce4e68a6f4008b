/** The socket protocol. Not public API. */
@NullMarked
package dev.meanwhile.sdk.internal.rooms;

import org.jspecify.annotations.NullMarked;
