/** Cities that live on while their player is away. */
@NullMarked
package dev.meanwhile.internal.city;

import org.jspecify.annotations.NullMarked;
