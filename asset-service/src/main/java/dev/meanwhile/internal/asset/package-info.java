/** Blobs, releases, sync and experiments. */
@NullMarked
package dev.meanwhile.internal.asset;

import org.jspecify.annotations.NullMarked;
