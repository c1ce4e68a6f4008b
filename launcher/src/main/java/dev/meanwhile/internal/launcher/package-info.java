/** The {@code meanwhile} command, and what its subcommands share. */
@NullMarked
package dev.meanwhile.internal.launcher;

import org.jspecify.annotations.NullMarked;
