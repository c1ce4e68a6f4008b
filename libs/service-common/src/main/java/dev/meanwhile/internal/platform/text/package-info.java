/** Text that people type or paste. */
@NullMarked
package dev.meanwhile.internal.platform.text;

import org.jspecify.annotations.NullMarked;
