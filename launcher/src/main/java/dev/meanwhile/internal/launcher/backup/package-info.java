/** Copies all that the services store to one file, and back. It needs none of PostgreSQL's client programs. */
@NullMarked
package dev.meanwhile.internal.launcher.backup;

import org.jspecify.annotations.NullMarked;
