/** Traces over OTLP. Without an endpoint, nothing here is loaded. */
@NullMarked
package dev.meanwhile.internal.tracing;

import org.jspecify.annotations.NullMarked;
