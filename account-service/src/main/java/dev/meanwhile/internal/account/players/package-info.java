/** Who the players are, and the feeds that tell other services what changed about them. */
@NullMarked
package dev.meanwhile.internal.account.players;

import org.jspecify.annotations.NullMarked;
