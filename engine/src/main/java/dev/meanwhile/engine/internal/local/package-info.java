/** Hosts one world in the caller's process, for offline play and for tests. */
@NullMarked
package dev.meanwhile.engine.internal.local;

import org.jspecify.annotations.NullMarked;
