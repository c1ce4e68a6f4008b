/** Sockets that go on to the node of their room or city. */
@NullMarked
package dev.meanwhile.internal.gateway.sockets;

import org.jspecify.annotations.NullMarked;
