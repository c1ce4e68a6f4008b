/** What live and stored worlds share: their inputs, seats and viewers, and the registry of those that are loaded. */
@NullMarked
package dev.meanwhile.internal.host.world;

import org.jspecify.annotations.NullMarked;
