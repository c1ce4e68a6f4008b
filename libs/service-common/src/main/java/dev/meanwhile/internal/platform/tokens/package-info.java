/** Signed tokens. The gateway uses this package too, so it needs no servlet and no database. */
@NullMarked
package dev.meanwhile.internal.platform.tokens;

import org.jspecify.annotations.NullMarked;
