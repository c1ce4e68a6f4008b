/** Bots that drive a deployment, and what they measure. */
@NullMarked
package dev.meanwhile.internal.launcher.load;

import org.jspecify.annotations.NullMarked;
