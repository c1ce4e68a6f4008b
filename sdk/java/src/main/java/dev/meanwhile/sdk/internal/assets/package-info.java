/** The download folder, and how a sync changes it. Not public API. */
@NullMarked
package dev.meanwhile.sdk.internal.assets;

import org.jspecify.annotations.NullMarked;
