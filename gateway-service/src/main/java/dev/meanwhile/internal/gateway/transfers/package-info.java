/** Uploads and downloads that wait for their client: each caller's share of them, and the end of those that stall. */
@NullMarked
package dev.meanwhile.internal.gateway.transfers;

import org.jspecify.annotations.NullMarked;
