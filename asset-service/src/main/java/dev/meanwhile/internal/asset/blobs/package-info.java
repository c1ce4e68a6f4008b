/** Bytes by their SHA-256, streamed in and out of PostgreSQL. */
@NullMarked
package dev.meanwhile.internal.asset.blobs;

import org.jspecify.annotations.NullMarked;
