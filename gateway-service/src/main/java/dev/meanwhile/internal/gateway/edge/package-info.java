/** What every request passes first: its id, its caller, CORS, rate limits and problem responses. */
@NullMarked
package dev.meanwhile.internal.gateway.edge;

import org.jspecify.annotations.NullMarked;
