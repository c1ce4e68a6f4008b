/** What worlds take from the other services, and what they send to them. */
@NullMarked
package dev.meanwhile.internal.host.neighbours;

import org.jspecify.annotations.NullMarked;
