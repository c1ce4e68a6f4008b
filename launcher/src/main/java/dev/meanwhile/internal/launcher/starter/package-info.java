/** Writes the project that a studio starts from. */
@NullMarked
package dev.meanwhile.internal.launcher.starter;

import org.jspecify.annotations.NullMarked;
