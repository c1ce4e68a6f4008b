/** Time, threads and chance, behind one interface. */
@NullMarked
package dev.meanwhile.internal.host.runtime;

import org.jspecify.annotations.NullMarked;
