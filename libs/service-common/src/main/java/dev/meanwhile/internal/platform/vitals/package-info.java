/** A day of each service's main figures, for an operator who has no Prometheus. */
@NullMarked
package dev.meanwhile.internal.platform.vitals;

import org.jspecify.annotations.NullMarked;
