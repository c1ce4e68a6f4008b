/** Runs rooms and cities for a service: ownership, queues, commits, sockets and effects. */
@NullMarked
package dev.meanwhile.internal.host;

import org.jspecify.annotations.NullMarked;
