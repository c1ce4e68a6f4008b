/** {@code meanwhile assets}: publishing files, and acting as a device that receives them. */
@NullMarked
package dev.meanwhile.internal.launcher.assets;

import org.jspecify.annotations.NullMarked;
