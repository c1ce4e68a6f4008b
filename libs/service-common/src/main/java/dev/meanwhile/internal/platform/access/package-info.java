/** Who may call what. */
@NullMarked
package dev.meanwhile.internal.platform.access;

import org.jspecify.annotations.NullMarked;
