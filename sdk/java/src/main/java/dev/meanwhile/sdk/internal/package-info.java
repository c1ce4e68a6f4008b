/** Calls, tokens and files on the device. Not public API. */
@NullMarked
package dev.meanwhile.sdk.internal;

import org.jspecify.annotations.NullMarked;
