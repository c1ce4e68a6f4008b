/** The worlds that this replica has loaded, and how a request finds its way to one. */
@NullMarked
package dev.meanwhile.internal.host.running;

import org.jspecify.annotations.NullMarked;
