/** One service on a real PostgreSQL, among stand-in neighbours. */
@NullMarked
package dev.meanwhile.internal.testing;

import org.jspecify.annotations.NullMarked;
