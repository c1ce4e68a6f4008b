/** The files that the server itself reads, as each player is served them. */
@NullMarked
package dev.meanwhile.internal.platform.assets;

import org.jspecify.annotations.NullMarked;
