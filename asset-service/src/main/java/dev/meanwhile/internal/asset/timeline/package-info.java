/** The one order of all changes, and the feed that tells other services of them. */
@NullMarked
package dev.meanwhile.internal.asset.timeline;

import org.jspecify.annotations.NullMarked;
