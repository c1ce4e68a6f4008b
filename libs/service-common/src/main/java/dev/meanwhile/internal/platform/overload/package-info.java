/** Refuses new calls while the database is behind with those that it has. */
@NullMarked
package dev.meanwhile.internal.platform.overload;

import org.jspecify.annotations.NullMarked;
