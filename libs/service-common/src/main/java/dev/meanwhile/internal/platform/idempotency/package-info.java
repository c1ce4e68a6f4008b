/** Requests that may be sent twice and happen once. */
@NullMarked
package dev.meanwhile.internal.platform.idempotency;

import org.jspecify.annotations.NullMarked;
