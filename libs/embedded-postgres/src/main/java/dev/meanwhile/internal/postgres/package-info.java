/** A PostgreSQL server that this process starts and stops. */
@NullMarked
package dev.meanwhile.internal.postgres;

import org.jspecify.annotations.NullMarked;
