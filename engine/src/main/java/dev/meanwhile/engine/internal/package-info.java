/** How the engine runs a game. Only the platform calls it, and it may change in any release. */
@NullMarked
package dev.meanwhile.engine.internal;

import org.jspecify.annotations.NullMarked;
