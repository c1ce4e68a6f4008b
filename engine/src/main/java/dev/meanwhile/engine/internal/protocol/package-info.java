/** The frames that rooms and cities exchange with clients, whatever carries them. */
@NullMarked
package dev.meanwhile.engine.internal.protocol;

import org.jspecify.annotations.NullMarked;
