/** Cities and stored rooms, which commit before they answer. */
@NullMarked
package dev.meanwhile.internal.host.stored;

import org.jspecify.annotations.NullMarked;
