/** {@code meanwhile up}: the five services in one JVM, on a data folder. */
@NullMarked
package dev.meanwhile.internal.launcher.up;

import org.jspecify.annotations.NullMarked;
