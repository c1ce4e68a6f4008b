/** WebSockets on Netty: tickets, the handshake, and each connection's limits. */
@NullMarked
package dev.meanwhile.internal.host.sockets;

import org.jspecify.annotations.NullMarked;
