/** VCDIFF patches from one blob to another, made in the background. */
@NullMarked
package dev.meanwhile.internal.asset.patches;

import org.jspecify.annotations.NullMarked;
