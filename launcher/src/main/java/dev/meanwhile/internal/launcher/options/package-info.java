/** Reads the times, lengths of time and shares that people type in options. */
@NullMarked
package dev.meanwhile.internal.launcher.options;

import org.jspecify.annotations.NullMarked;
