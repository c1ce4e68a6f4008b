/** Temporary files for what a client sends or reads slowly, so that it does not wait in memory. */
@NullMarked
package dev.meanwhile.internal.platform.spool;

import org.jspecify.annotations.NullMarked;
