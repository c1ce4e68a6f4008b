/** Mending broken saves: repairers, one save at a time or in jobs over many players. */
@NullMarked
package dev.meanwhile.internal.account.repair;

import org.jspecify.annotations.NullMarked;
