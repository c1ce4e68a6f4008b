/** Groups of players with their own top layer, and the events that measure them. */
@NullMarked
package dev.meanwhile.internal.asset.experiments;

import org.jspecify.annotations.NullMarked;
