/** Each {@code *Bench} class is a program that {@code bench/run} starts. */
@NullMarked
package dev.meanwhile.internal.bench;

import org.jspecify.annotations.NullMarked;
