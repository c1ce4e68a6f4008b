/** The arithmetic of comparing two groups. It knows nothing of players or storage. */
@NullMarked
package dev.meanwhile.internal.asset.statistics;

import org.jspecify.annotations.NullMarked;
