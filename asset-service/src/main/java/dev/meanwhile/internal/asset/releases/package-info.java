/** Immutable layers of files, and who gets them. */
@NullMarked
package dev.meanwhile.internal.asset.releases;

import org.jspecify.annotations.NullMarked;
