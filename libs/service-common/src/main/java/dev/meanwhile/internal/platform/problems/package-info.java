/** Errors as RFC 9457 problems. */
@NullMarked
package dev.meanwhile.internal.platform.problems;

import org.jspecify.annotations.NullMarked;
