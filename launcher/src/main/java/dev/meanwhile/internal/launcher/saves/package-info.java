/** The commands {@code saves} and {@code repair}. */
@NullMarked
package dev.meanwhile.internal.launcher.saves;

import org.jspecify.annotations.NullMarked;
