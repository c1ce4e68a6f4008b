/** The command {@code experiments}. */
@NullMarked
package dev.meanwhile.internal.launcher.experiments;

import org.jspecify.annotations.NullMarked;
