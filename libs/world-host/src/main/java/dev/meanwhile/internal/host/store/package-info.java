/** What PostgreSQL holds about worlds. */
@NullMarked
package dev.meanwhile.internal.host.store;

import org.jspecify.annotations.NullMarked;
