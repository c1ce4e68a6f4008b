/** A social lobby with chat, fishing and hats: a room that uses the ledger and assets. Start at {@link Plaza}. */
@NullMarked
package dev.meanwhile.games.plaza;

import org.jspecify.annotations.NullMarked;
