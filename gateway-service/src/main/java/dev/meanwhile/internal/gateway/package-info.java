/** The one public door. */
@NullMarked
package dev.meanwhile.internal.gateway;

import org.jspecify.annotations.NullMarked;
