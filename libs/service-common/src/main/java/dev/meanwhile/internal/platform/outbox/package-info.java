/** Effects on other services, stored with their cause and delivered at least once. */
@NullMarked
package dev.meanwhile.internal.platform.outbox;

import org.jspecify.annotations.NullMarked;
