/** Cloud saves: opaque bytes in named slots, with their history and the losers of conflicts. */
@NullMarked
package dev.meanwhile.internal.account.saves;

import org.jspecify.annotations.NullMarked;
