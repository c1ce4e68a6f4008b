/** Calls between services. */
@NullMarked
package dev.meanwhile.internal.platform.calls;

import org.jspecify.annotations.NullMarked;
