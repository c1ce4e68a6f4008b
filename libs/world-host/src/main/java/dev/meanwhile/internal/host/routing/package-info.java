/** How a request or a change finds its way to a world, and how a world is made. */
@NullMarked
package dev.meanwhile.internal.host.routing;

import org.jspecify.annotations.NullMarked;
