/** Lets calls that come together share one statement and one commit. */
@NullMarked
package dev.meanwhile.internal.platform.batches;

import org.jspecify.annotations.NullMarked;
