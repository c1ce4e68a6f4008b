/** {@code meanwhile rooms} and {@code meanwhile play}. */
@NullMarked
package dev.meanwhile.internal.launcher.rooms;

import org.jspecify.annotations.NullMarked;
