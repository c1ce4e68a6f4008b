/** Calls that go on to a service. */
@NullMarked
package dev.meanwhile.internal.gateway.routes;

import org.jspecify.annotations.NullMarked;
