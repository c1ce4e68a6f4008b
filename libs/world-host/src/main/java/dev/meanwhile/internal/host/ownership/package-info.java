/** The lease by which a replica owns worlds. */
@NullMarked
package dev.meanwhile.internal.host.ownership;

import org.jspecify.annotations.NullMarked;
